// Plays a game in four runs at once, one in each byte of a 32-bit word. A byte's sum is a game's margin plus 128, so its
// top bit says who won. The limits below keep every sum inside its byte.

import { clamp } from "#lib/stats/clamp.ts";

export const LANES = 4;
/** To one unit of log-odds. */
export const NOTCHES = 16;

/** In notches, each way. With two strengths, they add up to 127. */
const MOST = { strength: 24, luck: 52, edge: 12, extraTime: 15 };
/** Of games that go past regulation. It bears only on tie-breaks. */
const SHOOTOUT_SHARE = 1 / 3;
const ONES = 0x01010101;

/** That a byte can tally. */
export const MOST_GAMES = 255;

export interface Contender {
  /** For each run, a byte of `strengthByte`. */
  strengths: Int32Array;
  /**
   * Four words for each word of runs. They count the games that ended at least as well as a loss in extra time, a
   * shootout win, an overtime win and a regulation win.
   */
  tallies: Int32Array;
}

export function luckByte(logOdds: number): number {
  return MOST.luck + clamp(Math.floor(NOTCHES * logOdds), -MOST.luck, MOST.luck);
}

export function strengthByte(notches: number): number {
  return MOST.strength + Math.max(-MOST.strength, Math.min(MOST.strength, notches));
}

/** Each byte rounds at a different point, so that the four together keep a quarter of a notch. */
function inEachLane(logOdds: number, most: number, offset = 0): number {
  const notches = clamp(NOTCHES * logOdds, -most, most);
  let word = 0;
  for (let lane = 0; lane < LANES; lane++)
    word |= (offset + Math.floor(notches + (lane + 0.5) / LANES)) << (8 * lane);
  return word;
}

/** The margins within which a game goes past regulation, and to a shootout, given its chance between equal teams. */
export function closeMargins(extraTime: number) {
  const marginOf = (chance: number) => inEachLane(2 * Math.atanh(chance), MOST.extraTime);
  return { overtime: marginOf(extraTime), shootout: marginOf(SHOOTOUT_SHARE * extraTime) };
}

const baseOf = (edge: number) => inEachLane(edge, MOST.edge, 128 - MOST.luck);

/** Adds a game to both sides' tallies. `edge` is the home side's, in log-odds. */
export function play(
  { strengths: home, tallies: homeTallies }: Contender,
  { strengths: away, tallies: awayTallies }: Contender,
  edge: number,
  luck: Int32Array,
  close: ReturnType<typeof closeMargins>,
): void {
  const [base, overtime, shootout] = [baseOf(edge) | 0, close.overtime | 0, close.shootout | 0];
  for (let word = 0, words = luck.length; word < words; word++) {
    const margin = (base + home[word] - away[word] + luck[word]) | 0;
    const homePoint = ((margin + overtime) >> 7) & ONES;
    const homeWin = (margin >> 7) & ONES;
    const homeInRegulation = ((margin - overtime) >> 7) & ONES;
    const at = word << 2;
    homeTallies[at] += homePoint;
    homeTallies[at + 1] += homeWin;
    homeTallies[at + 2] += ((margin - shootout) >> 7) & ONES;
    homeTallies[at + 3] += homeInRegulation;
    awayTallies[at] += homeInRegulation ^ ONES;
    awayTallies[at + 1] += homeWin ^ ONES;
    awayTallies[at + 2] += (~(margin + shootout) >> 7) & ONES;
    awayTallies[at + 3] += homePoint ^ ONES;
  }
}

/** For each run, 1 if the home side wins the game that `play` would, and otherwise 0. */
export function homeWinsByRun(home: Contender, away: Contender, edge: number, luck: Int32Array): Uint8Array {
  const base = baseOf(edge);
  const won = new Int32Array(luck.length);
  for (let word = 0; word < won.length; word++)
    won[word] = ((base + home.strengths[word] - away.strengths[word] + luck[word]) >> 7) & ONES;
  return new Uint8Array(won.buffer);
}

/** For each run, `start` plus each of its tallies times that one's worth. */
export function totalsOf({ tallies }: Contender, start: number, [a, b, c, d]: number[]): Float64Array {
  const counts = new Uint8Array(tallies.buffer);
  const totals = new Float64Array(tallies.length);
  for (let run = 0; run < totals.length; run++) {
    const at = ((run >> 2) << 4) + (run & 3);
    totals[run] = start + a * counts[at] + b * counts[at + 4] + c * counts[at + 8] + d * counts[at + 12];
  }
  return totals;
}
