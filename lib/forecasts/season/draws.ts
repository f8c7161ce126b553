// The simulation's luck. Every game and team reads its own stretch of a fixed pool of draws, found from its id, so
// tomorrow's simulation replays today's luck and the odds move only with the news.

import { normal } from "#lib/sim/draws.ts";
import { clamp } from "#lib/stats/clamp.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { logit } from "#lib/stats/sigmoid.ts";
import { LANES, luckByte } from "./lanes.ts";

export const RUNS = 10_000;

/** Strengths and a series' luck are whole numbers of these steps to one unit of log-odds, so that they can index a table. */
export const STEPS = 256;

const STARTS = 2 ** 17;
/** Odd, so that ids less than `STARTS` apart never share a start. */
const STRIDE = 81_007;
const MOST_LUCK = 12;

function fillPools() {
  const random = seededRandom(1);
  const games = new Uint8Array(LANES * STARTS + RUNS);
  for (let at = 0; at < games.length; at++) games[at] = luckByte(logit(random()));
  const [series, normals] = [new Int16Array(STARTS + RUNS), new Float32Array(STARTS + RUNS)];
  for (let at = 0; at < series.length; at++) {
    series[at] = Math.floor(STEPS * clamp(logit(random()), -MOST_LUCK, MOST_LUCK));
    normals[at] = normal(random);
  }
  return { games: new Int32Array(games.buffer), series, normals };
}

let filled: ReturnType<typeof fillPools> | undefined;

/** Each method gives one draw for every run. A side wins when its edge plus its luck is zero or more. */
export class Draws {
  private readonly pools: ReturnType<typeof fillPools>;
  private readonly shift: number;

  constructor(seed: string) {
    filled ??= fillPools();
    this.pools = filled;
    this.shift = [...seed].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 0);
  }

  /** Logistic, a `luckByte` for each run. */
  game(id: number): Int32Array {
    const start = this.startOf(id);
    return this.pools.games.subarray(start, start + RUNS / LANES);
  }

  unscheduledGame(team: number, game: number): Int32Array {
    return this.game(-1 - 256 * team - game);
  }

  /** Logistic, in steps, for a place in the bracket, whoever fills it. */
  series(slot: number): Int16Array {
    const start = this.startOf(slot);
    return this.pools.series.subarray(start, start + RUNS);
  }

  /** Standard normal. Turn 0 is today's uncertainty about a team, and each later one a spell of drift. */
  strength(team: number, turn: number): Float32Array {
    const start = this.startOf(1024 * team + turn);
    return this.pools.normals.subarray(start, start + RUNS);
  }

  private startOf(id: number): number {
    return Math.imul(id + this.shift, STRIDE) & (STARTS - 1);
  }
}
