import { type GameEvent, isAttempt, isUnblockedAttempt, type Side } from "#lib/hockey/game.ts";
import { type Strength, situationOf } from "#lib/hockey/strength.ts";
import type { ScoredGame } from "#lib/walk/steps.ts";
import { SHOT_KINDS } from "#lib/xg/shots.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import { type Danger, OUTCOMES, VALUE } from "./attempt-sums.ts";
import type { Moment } from "./cells.ts";
import { cellOf, type ScoreVenueTable } from "./score-venue.ts";

/** The lowest unadjusted xG of each band. */
export const DANGER = { medium: 0.08, high: 0.2 } as const;
/** The longest gap between two shots of one flurry. Shorter gaps cannot be told apart. */
const FLURRY_SECONDS = 4;

type Timed = Pick<GameEvent, "side" | "second">;

/** Whether a shot came only because the last one stayed out. `last` is null once a goal or a faceoff has ended its play. */
export function continuesFlurry(shot: Timed, kind: string | undefined, last: Timed | null): boolean {
  return kind !== "penalty_shot" && last?.side === shot.side && shot.second - last.second <= FLURRY_SECONDS;
}

/** One attempt, and what it is worth to everyone it counts for. */
export interface Chance {
  event: GameEvent;
  eventIndex: number;
  side: Side;
  /** The narrowest filter it counts under, for the shooting side. */
  strength: Strength;
  /** Index into `OUTCOMES`. */
  outcome: number;
  /** Laid out by `VALUE`. */
  worth: number[];
}

function strengthOf(event: GameEvent, side: Side, kind: string | undefined): Strength {
  if (kind === "penalty_shot") return "all";
  return kind === "empty_net" ? "en" : situationOf(event, side);
}

function dangerOf(quality: number): Danger {
  return quality >= DANGER.high ? "high" : quality >= DANGER.medium ? "medium" : "low";
}

/** A game's attempts in order, weighted by `weights`. Adds its 5v5 play to `tallies`. */
export function chancesOf(
  { game, shots, values }: ScoredGame,
  moments: readonly Moment[],
  weights: ScoreVenueTable,
  tallies: ScoreVenueTable,
): Chance[] {
  const chances: Chance[] = [];
  const xgs = VARIANTS.map((variant) => values.xg[variant]);
  /** By variant, the chance that the flurry would have come this far without a goal. */
  const unscored = new Float64Array(VARIANTS.length);
  let lastShot: GameEvent | null = null;
  let nextRow = 0;

  game.events.forEach((event, index) => {
    const row = shots.eventIndex[nextRow] === index ? nextRow++ : -1;
    if (event.type === "faceoff") lastShot = null;
    const { side } = event;
    if (side === null || !isAttempt(event)) return;

    const kind = row < 0 ? undefined : SHOT_KINDS[shots.kind[row]];
    const strength = strengthOf(event, side, kind);
    const even = strength === "5v5" || strength === "ev";
    const cell = cellOf(moments[index].homeLead, side);
    const worth: number[] = Array(VALUE.count).fill(0);
    const chance = { event, eventIndex: index, side, strength, outcome: 0, worth };
    chances.push(chance);
    worth[VALUE.attemptWeight] = even ? weights.attempts[cell] : 1;
    if (strength === "5v5") tallies.attempts[cell] += 1;
    if (row < 0 || !isUnblockedAttempt(event)) return;

    const isGoal = event.type === "goal";
    const quality = values.xg.unadjusted[row];
    const danger = dangerOf(quality);
    chance.outcome = OUTCOMES.findIndex((each) => each.type === event.type && each.danger === danger);
    worth[VALUE.unblockedWeight] = even ? weights.unblocked[cell] : 1;
    worth[VALUE.xgWeight] = even ? weights.xg[cell] : 1;
    if (event.type !== "miss" && event.goalieId !== null)
      worth[VALUE.savedOnGoal] = values.xgOnGoal[row] - Number(isGoal);

    if (!continuesFlurry(event, kind, lastShot)) unscored.fill(1);
    for (let variant = 0; variant < xgs.length; variant++) {
      const xg = xgs[variant][row];
      worth[VALUE.xg + variant] = xg;
      worth[VALUE.flurryXg + variant] = xg * unscored[variant];
      unscored[variant] *= 1 - xg;
    }
    lastShot = isGoal ? null : event;
    if (strength === "5v5") {
      tallies.unblocked[cell] += 1;
      tallies.xg[cell] += quality;
    }
  });
  return chances;
}
