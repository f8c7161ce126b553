import { bisectRight, range } from "d3-array";
import type { Season } from "#lib/hockey/season.ts";
import type { Situation } from "#lib/hockey/strength.ts";
import { VARIANTS, type Variant } from "#lib/xg/variants.ts";
import type { ScoredShots, StudyInputs } from "../inputs.ts";
import { byVariant, shotSituation } from "../scored-shots.ts";
import { type Dimension, type SliceName, slicers } from "./dimensions.ts";

/** Where each band of xG after the first begins. Fixed, so that seasons add up. */
export const BAND_STARTS = [0.01, 0.02, 0.035, 0.05, 0.075, 0.1, 0.15, 0.2, 0.3, 0.4];
const BANDS = BAND_STARTS.length + 1;

/** `variance` is that of the goals if the xG is right. */
export interface Tally {
  shots: number;
  goals: number;
  xg: number;
  variance: number;
}

/** Tallies laid end to end, four numbers each. */
export type Tallies = number[];
const WIDTH = 4;

export interface SliceTallies extends SliceName {
  dimension: Dimension;
  /** By band of xG. */
  bands: Record<Variant, Tallies>;
}

export interface SeasonTallies {
  season: Season;
  dates: string[];
  situations: Partial<Record<Situation, { slices: SliceTallies[]; days: Record<Variant, Tallies> }>>;
}

function addShot(tallies: Tallies, place: number, goal: number, xg: number): void {
  const at = place * WIDTH;
  tallies[at]++;
  tallies[at + 1] += goal;
  tallies[at + 2] += xg;
  tallies[at + 3] += xg * (1 - xg);
}

const emptyTallies = (count: number) => byVariant((): Tallies => Array(count * WIDTH).fill(0));

/** Adds lists of tallies place by place. */
export function sumTallies(lists: readonly Tallies[]): Tally[] {
  const sums = lists.reduce((total, list) => total.map((value, at) => value + list[at]));
  return range(0, sums.length, WIDTH).map((at) => ({
    shots: sums[at],
    goals: sums[at + 1],
    xg: sums[at + 2],
    variance: sums[at + 3],
  }));
}

export function addTallies(a: Tally, b: Tally): Tally {
  return {
    shots: a.shots + b.shots,
    goals: a.goals + b.goals,
    xg: a.xg + b.xg,
    variance: a.variance + b.variance,
  };
}

export const NO_SHOTS: Tally = { shots: 0, goals: 0, xg: 0, variance: 0 };

/** Counts a season's shots into every slice, band and day that they belong to. */
export function tallySeason(
  inputs: Pick<StudyInputs, "games" | "league">,
  season: Season,
  shots: ScoredShots,
): SeasonTallies {
  const dates = [...new Set(Array.from(new Set(shots.game), (game) => inputs.games[game].date))];
  const dayOf = new Map(dates.map((date, day) => [date, day]));
  const dimensions = slicers(inputs, season, shots);
  const situations: SeasonTallies["situations"] = {};
  const known = new Map<Situation, Map<SliceName, SliceTallies>>();

  for (let row = 0; row < shots.length; row++) {
    const situation = shotSituation(shots, row);
    situations[situation] ??= { slices: [], days: emptyTallies(dates.length) };
    const { slices, days } = situations[situation];
    const found = known.get(situation) ?? new Map<SliceName, SliceTallies>();
    known.set(situation, found);
    const own = dimensions.map(({ dimension, sliceOf }) => {
      const name = sliceOf(row);
      let slice = found.get(name);
      if (!slice) {
        slice = { ...name, dimension, bands: emptyTallies(BANDS) };
        found.set(name, slice);
        slices.push(slice);
      }
      return slice.bands;
    });
    const day = dayOf.get(inputs.games[shots.game[row]].date) ?? 0;
    for (const variant of VARIANTS) {
      const xg = shots.xg[variant][row];
      const band = bisectRight(BAND_STARTS, xg);
      for (const bands of own) addShot(bands[variant], band, shots.goal[row], xg);
      addShot(days[variant], day, shots.goal[row], xg);
    }
  }
  return { season, dates, situations };
}
