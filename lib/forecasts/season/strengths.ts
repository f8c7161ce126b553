import { type Draws, RUNS, STEPS } from "./draws.ts";
import { NOTCHES, strengthByte } from "./lanes.ts";

/** In log-odds of beating an average team on neutral ice. */
export interface StrengthEstimate {
  strength: number;
  sd: number;
}

function addNoise(values: Int16Array, noise: Float32Array, scale: number): void {
  // Truncating a positive number is the quickest way to round.
  for (let run = 0, runs = values.length; run < runs; run++)
    values[run] += ((scale * noise[run] + 32768.5) | 0) - 32768;
}

function toBytes(values: Int16Array, bytes: Uint8Array): void {
  const [shift, half] = [Math.log2(STEPS / NOTCHES) | 0, STEPS / NOTCHES / 2];
  for (let run = 0, runs = values.length; run < runs; run++)
    bytes[run] = strengthByte((values[run] + half) >> shift);
}

/** Every team's true strength in every run, in steps: drawn from today's uncertainty, and drifting from there. */
export class TrueStrengths {
  /** By team, then run. */
  readonly values: Int16Array[];
  /** Turns a forecast's edge into one between teams of known strength. */
  readonly scale: number;

  constructor(
    estimates: readonly StrengthEstimate[],
    private readonly driftPerGame: number,
    private readonly draws: Draws,
  ) {
    // A forecast's edge already allows for uncertainty, which the draws would count again (MacKay 1992).
    const variance = (2 * estimates.reduce((sum, { sd }) => sum + sd ** 2, 0)) / estimates.length;
    this.scale = Math.sqrt(1 + (Math.PI * variance) / 8);
    this.values = estimates.map(({ strength, sd }, team) => {
      const values = new Int16Array(RUNS).fill(this.inSteps(strength));
      addNoise(values, draws.strength(team, 0), STEPS * sd);
      return values;
    });
  }

  inSteps(edge: number): number {
    return Math.round(STEPS * this.scale * edge);
  }

  /** Writes a team's strengths as `play` reads them. */
  pack(team: number, words: Int32Array): void {
    toBytes(this.values[team], new Uint8Array(words.buffer));
  }

  /** Moves every team on by so many games. `turn`, from 1, names the spell, so that it keeps its draws. */
  drift(games: number, turn: number): void {
    const scale = STEPS * this.driftPerGame * Math.sqrt(games);
    for (const [team, values] of this.values.entries())
      addNoise(values, this.draws.strength(team, turn), scale);
  }
}
