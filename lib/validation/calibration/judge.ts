import { clearSign, type Estimate } from "#lib/stats/estimate.ts";
import { familyZ, Z_95 } from "#lib/stats/normal.ts";
import { poissonInterval } from "#lib/stats/poisson-interval.ts";
import { addTallies, BAND_STARTS, NO_SHOTS, type Tally } from "./tally.ts";

/** A gap between goals and xG smaller than this is not worth a warning, however certain. */
export const WORTH_A_WARNING = 0.05;
/** "Fine" promises that the true gap is smaller than this. */
export const FINE_WITHIN = 0.1;
/** A band of a reliability plot is merged with the next until it holds this many expected goals. */
const FEWEST_BAND_GOALS = 8;

/** A sample is small if it is under both. Long shots can be many and still be worth few goals. */
export const SMALL_SAMPLE = { shots: 1000, xg: 30 };
/** A small sample is called off only with this many goals, scored or expected. */
export const FEWEST_GOALS_FOR_OFF = 10;

export type Standing = "fine" | "fine_in_total" | "off" | "lean" | "no_clear_fault" | "too_few";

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

function standingOf(total: Tally, z: number, hasOddBand: boolean): Standing {
  const small = total.shots < SMALL_SAMPLE.shots && total.xg < SMALL_SAMPLE.xg;
  const mayBeOff = !small || Math.max(total.goals, total.xg) >= FEWEST_GOALS_FOR_OFF;
  if (mayBeOff && misses(total, z, WORTH_A_WARNING)) return "off";
  if (small) return "too_few";
  const gap = gapOf(total);
  if (gap.low > -FINE_WITHIN && gap.high < FINE_WITHIN) return hasOddBand ? "fine_in_total" : "fine";
  return clearSign(gap) === 0 ? "no_clear_fault" : "lean";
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
    const odd = bands.filter((band) => misses(band, bandZ, FINE_WITHIN));
    const standing = standingOf(total, sliceZ, odd.length > 0);
    const [worst = null] = standing === "too_few" ? [] : odd.sort((a, b) => surprise(b) - surprise(a));
    return { ...total, gap: gapOf(total), standing, oddBand: worst };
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
