import type { Estimate } from "#lib/stats/estimate.ts";
import { familyZ, Z_95 } from "#lib/stats/normal.ts";
import { poissonInterval } from "#lib/stats/poisson-interval.ts";
import { addTallies, BAND_STARTS, NO_SHOTS, type Tally } from "./tally.ts";

/** A gap between goals and xG smaller than this is not worth a warning, however certain. */
export const WORTH_A_WARNING = 0.05;
/** "Fine" promises that the true gap is smaller than this. */
export const FINE_WITHIN = 0.1;
/** A band of a reliability plot is merged with the next until it holds this many expected goals. */
const FEWEST_BAND_GOALS = 8;

export type Standing = "fine" | "off" | "unsure";

/** Shots valued from `from` up to `to`. */
export interface Band extends Tally {
  from: number;
  to: number;
}

export interface Judgement extends Tally {
  /** Goals over xG, less one. */
  gap: Estimate;
  standing: Standing;
  /** A band that misses by more than chance allows and by more than `FINE_WITHIN`: the worst, if several. */
  oddBand: Band | null;
}

export function gapOf({ goals, xg, variance }: Tally, z = Z_95): Estimate {
  // Goals vary a little less than a Poisson count does, as if there were this many times more of them.
  const scale = xg / variance;
  const { low, high } = poissonInterval(goals * scale, z);
  return { value: goals / xg - 1, low: low / (xg * scale) - 1, high: high / (xg * scale) - 1 };
}

export function mergeBands(tallies: readonly Tally[]): Band[] {
  const bands: Band[] = [];
  const absorb = (into: Band, next: Band) => Object.assign(into, addTallies(into, next), { to: next.to });
  tallies.forEach((tally, at) => {
    if (tally.shots === 0) return;
    const band = { ...tally, from: BAND_STARTS[at - 1] ?? 0, to: BAND_STARTS[at] ?? 1 };
    const last = bands.at(-1);
    if (last && last.xg < FEWEST_BAND_GOALS) absorb(last, band);
    else bands.push(band);
  });
  const [before, last] = bands.slice(-2);
  if (!last || last.xg >= FEWEST_BAND_GOALS) return bands;
  absorb(before, last);
  return bands.slice(0, -1);
}

function misses(tally: Tally, z: number, by: number): boolean {
  const { value, low, high } = gapOf(tally, z);
  return Math.abs(value) > by && (low > 0 || high < 0);
}

/**
 * Judges slices that a reader looks over together. If the model is right, the chance that any of them is
 * called off is at most 5%, and so is the chance that any of their bands is called odd.
 */
export function judgeSlices(slices: readonly (readonly Band[])[]): Judgement[] {
  const [sliceZ, bandZ] = [familyZ(slices.length), familyZ(slices.flat().length)];
  const surprise = ({ goals, xg, variance }: Tally) => (goals - xg) ** 2 / variance;
  return slices.map((bands) => {
    const total = bands.reduce(addTallies, NO_SHOTS);
    const gap = gapOf(total);
    const close = gap.low > -FINE_WITHIN && gap.high < FINE_WITHIN ? "fine" : "unsure";
    const odd = bands.filter((band) => misses(band, bandZ, FINE_WITHIN));
    return {
      ...total,
      gap,
      standing: misses(total, sliceZ, WORTH_A_WARNING) ? "off" : close,
      oddBand: odd.sort((a, b) => surprise(b) - surprise(a))[0] ?? null,
    };
  });
}

export interface Course {
  /** Running totals. */
  days: (Tally & { date: string })[];
  /** The day on which goals and xG were furthest apart, as an index. */
  widest: number;
  strayed: boolean;
}

/** Follows goals against xG through a season, which is one of `family` that a reader looks over. */
export function judgeCourse(dates: readonly string[], tallies: readonly Tally[], family: number): Course {
  let total = NO_SHOTS;
  const days = dates.flatMap((date, day) => {
    total = addTallies(total, tallies[day]);
    return total.shots > 0 ? { date, ...total } : [];
  });
  const apart = days.map(({ goals, xg }) => Math.abs(goals - xg));
  const widest = apart.indexOf(Math.max(...apart));
  // A random walk's furthest point passes a limit twice as often as its last point does.
  const limit = familyZ(2 * family) * Math.sqrt(total.variance);
  const matters = total.xg >= FEWEST_BAND_GOALS && apart[widest] > WORTH_A_WARNING * days[widest].xg;
  return { days, widest, strayed: matters && apart[widest] > limit };
}
