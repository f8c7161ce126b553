import { range, sum } from "d3-array";
import { sumEquations } from "#lib/stats/normal-equations.ts";
import { searchRidge } from "#lib/stats/ridge-search.ts";
import { ridgeVariances } from "#lib/stats/ridge-variances.ts";
import { CONTROL_IDS, FOLDS, type RapmControl, type RapmSample, type SkaterColumn } from "./rapm-sample.ts";

/** xG per 60 added to a side's chances, or taken from its opponent's. Higher is better at both ends. */
export interface Impact {
  estimate: number;
  standardError: number;
}

/** With what it was shrunk toward. */
export type FittedImpact = Impact & { prior: number };

/** What a fit says about the league rather than about any skater. */
export interface RapmSummary {
  games: number;
  hours: number;
  /** The chosen penalties, as hours of play at his prior added to every skater's record. */
  penalty: { attack: number; defence: number };
  /** The spread of true impacts around their priors that those penalties imply. */
  spread: { attack: number; defence: number };
  /** In xG per 60, for the latest season. */
  controls: Record<RapmControl, number>;
}

export interface RapmFit {
  attack: Map<number, FittedImpact>;
  defence: Map<number, FittedImpact>;
  summary: RapmSummary;
}

/** The impact that a skater is expected to have, as known without one fold's games or else from them all. */
export type RapmPrior = (skater: SkaterColumn, withoutFold?: number) => number;

/** Where the search begins, in hours, for the attacking and the defending skaters. */
export const STARTING_PENALTIES = { even: [14, 18], special: [6, 10] } as const;
/** The search may go a factor of four either way, once there are games enough to tell. */
const SEARCH_DOUBLINGS = 2;
export const FEWEST_GAMES_TO_SEARCH = 100;
/** How far, in doublings, the best penalty is expected to lie from the start: a prior on the search. */
const STARTING_DOUBT = 0.7;
/** Controls are all but free. */
const CONTROL_PENALTY = 0.01;

/** One regression over several seasons, in which each has its own controls and each skater one impact. */
export function pooled(samples: readonly RapmSample[], foldCount = FOLDS) {
  const controls = samples.length * CONTROL_IDS.length;
  const skaters: SkaterColumn[] = [];
  const columnOf = new Map<string, number>();
  const places = samples.map((sample, season) => [
    ...CONTROL_IDS.map((_, control) => season * CONTROL_IDS.length + control),
    ...sample.skaters.map((skater) => {
      const key = `${skater.playerId} ${skater.attacking}`;
      const column = columnOf.get(key) ?? controls + skaters.push(skater) - 1;
      columnOf.set(key, column);
      return column;
    }),
  ]);
  const size = controls + skaters.length;
  const folds = Array.from({ length: foldCount }, (_, fold) => {
    const terms = samples.flatMap((sample, season) =>
      range(fold, FOLDS, foldCount).map((at) => ({ equations: sample.folds[at], columnOf: places[season] })),
    );
    // One season's fold is already in these columns.
    return terms.length === 1 ? terms[0].equations : sumEquations(size, terms);
  });
  const columns = (control: number, skater: (column: SkaterColumn) => number) =>
    Float64Array.from([...Array(controls).fill(control), ...skaters.map(skater)]);
  return {
    controls,
    skaters,
    folds,
    penaltyOf: ([attack, defence]: readonly number[]) =>
      columns(CONTROL_PENALTY, ({ attacking }) => (attacking ? attack : defence)),
    centreOf: (prior: RapmPrior, withoutFold?: number) =>
      columns(0, (skater) => (skater.attacking ? 1 : -1) * prior(skater, withoutFold)),
  };
}

/** Regularised adjusted plus-minus over one or more seasons' samples, oldest first, shrunk toward `prior`. */
export function fitRapm(
  samples: readonly RapmSample[],
  start: readonly number[],
  prior: RapmPrior,
  search = true,
): RapmFit {
  const games = sum(samples, (sample) => sample.games);
  const hours = sum(samples, (sample) => sample.hours);
  const noise = hours > 0 ? sum(samples, (sample) => sample.scatter) / hours : 0;
  const reach = search && games >= FEWEST_GAMES_TO_SEARCH ? SEARCH_DOUBLINGS : 0;
  // Only a search needs the folds apart.
  const { controls, skaters, folds, penaltyOf, centreOf } = pooled(samples, reach > 0 ? FOLDS : 1);
  const restraint = noise / STARTING_DOUBT ** 2;
  const { strengths, equations, coefficients } = searchRidge(folds, {
    start,
    reach,
    restraint,
    penaltyOf,
    centreOf: (fold) => centreOf(prior, fold),
  });

  // The two ends meet only through opponents, each for minutes, so inverting them apart loses almost nothing.
  const impacts = (attacking: boolean) => {
    const columns = [...coefficients.keys()].filter(
      (at) => at < controls || skaters[at - controls].attacking === attacking,
    );
    const variances = ridgeVariances(equations, penaltyOf(strengths), columns);
    return new Map(
      columns.slice(controls).map((column, index): [number, FittedImpact] => [
        skaters[column - controls].playerId,
        {
          estimate: attacking ? coefficients[column] : -coefficients[column],
          standardError: Math.sqrt(noise * variances[controls + index]),
          prior: prior(skaters[column - controls]),
        },
      ]),
    );
  };
  const [attack, defence] = strengths;
  const latest = CONTROL_IDS.map((id, index) => [id, coefficients[controls - CONTROL_IDS.length + index]]);
  return {
    attack: impacts(true),
    defence: impacts(false),
    summary: {
      games,
      hours,
      penalty: { attack, defence },
      spread: { attack: Math.sqrt(noise / attack), defence: Math.sqrt(noise / defence) },
      controls: Object.fromEntries(latest),
    },
  };
}
