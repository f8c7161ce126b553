import { groups, max, mean, range, shuffler, sum } from "d3-array";
import { correlation } from "#lib/stats/correlation.ts";
import { meanCorrelation } from "#lib/stats/fisher-z.ts";
import type { Random } from "#lib/stats/random.ts";
import { leagueValue, measuresOf, type Panel, type Predictor, type Ratio } from "./panel.ts";

/** A season's first games against the rest; random games against the rest; random games against the whole. */
export const CURVE_TESTS = ["forward", "random", "final"] as const;
export type CurveTest = (typeof CURVE_TESTS)[number];

export interface CurvePoint {
  test: CurveTest;
  predictor: Predictor;
  games: number;
  /** Team-seasons or player-seasons. */
  units: number;
  r: number;
  /** Of the measure taken at face value, once scaled to the league's rate of goals. */
  rmse: number;
}

export const FEWEST_UNITS = 5;
const MOST_GAMES = 70;

/** Samples grow by this many games, and at least as many are left to be foretold. */
export function stepFor(schedule: number): number {
  return schedule < 50 ? 5 : 10;
}

/** A measure of each unit's first games, the rest and all of them, at every step. */
function running(
  { top, bottom }: Ratio,
  league: number,
  orders: readonly number[][],
  step: number,
  steps: number,
) {
  const table = () => range(steps).map((): number[] => []);
  const [sample, rest, whole] = [table(), table(), table()];
  const divide = (over: number, under: number) => (under > 1e-9 ? over / under : league);
  const [overs, unders] = [new Float64Array(steps), new Float64Array(steps)];
  for (const rows of orders) {
    const reached = Math.min(steps, Math.floor(rows.length / step) - 1);
    let over = 0;
    let under = 0;
    for (let game = 0, at = 0; game < rows.length; game++) {
      over += top[rows[game]];
      under += bottom[rows[game]];
      if (at < reached && game + 1 === (at + 1) * step) {
        overs[at] = over;
        unders[at++] = under;
      }
    }
    for (let at = 0; at < reached; at++) {
      sample[at].push(divide(overs[at], unders[at]));
      rest[at].push(divide(over - overs[at], under - unders[at]));
      whole[at].push(divide(over, under));
    }
  }
  return { sample, rest, whole };
}

/** One season's curves. A random test is repeated, and its correlations averaged on Fisher's scale. */
export function seasonCurves(panel: Panel, step: number, repeats: number, random: Random): CurvePoint[] {
  const inOrder = panel.units.map(({ rows }) => rows);
  const sizes = range(step, MOST_GAMES + 1, step).filter(
    (games) => inOrder.filter((rows) => rows.length >= games + step).length >= FEWEST_UNITS,
  );
  if (sizes.length === 0) return [];
  const measures = measuresOf(panel).map(([predictor, ratio]) => ({
    predictor,
    ratio,
    league: leagueValue(ratio),
  }));
  const goalRate = leagueValue(panel.measures.goals);

  const trial = (orders: number[][], tests: CurveTest[]) => {
    const goals = running(panel.measures.goals, goalRate, orders, step, sizes.length);
    return measures.flatMap(({ predictor, ratio, league }) => {
      const { sample } = running(ratio, league, orders, step, sizes.length);
      return tests.flatMap((test) =>
        sizes.map((games, at): CurvePoint => {
          const outcomes = (test === "final" ? goals.whole : goals.rest)[at];
          const squares = sample[at].reduce(
            (total, x, unit) => total + ((x * goalRate) / league - outcomes[unit]) ** 2,
            0,
          );
          const r = correlation(sample[at], outcomes);
          return {
            test,
            predictor,
            games,
            units: outcomes.length,
            r,
            rmse: Math.sqrt(squares / outcomes.length),
          };
        }),
      );
    });
  };
  const shuffle = shuffler(random);
  const shuffled = inOrder.map((rows) => [...rows]);
  const trials = range(repeats).map(() =>
    trial(
      shuffled.map((rows) => shuffle(rows)),
      ["random", "final"],
    ),
  );
  const averaged = trials[0].map((point, at) => ({
    ...point,
    r: meanCorrelation(trials.map((points) => points[at].r)),
    rmse: mean(trials, (points) => points[at].rmse) ?? Number.NaN,
  }));
  return [...trial(inOrder, ["forward"]), ...averaged];
}

/** Seasons' curves as one, at the steps of the longest. A short season counts for the steps that it reaches. */
export function poolCurves(seasons: readonly { schedule: number; points: CurvePoint[] }[]): CurvePoint[] {
  const step = stepFor(max(seasons, ({ schedule }) => schedule) ?? 0);
  const points = seasons.flatMap((season) => season.points).filter(({ games }) => games % step === 0);
  return groups(points, ({ test, predictor, games }) => `${test} ${predictor} ${games}`)
    .map(([, same]) => {
      const units = sum(same, (point) => point.units);
      return {
        ...same[0],
        units,
        r: meanCorrelation(
          same.map(({ r }) => r),
          same.map((point) => point.units - 3),
        ),
        rmse: Math.sqrt(sum(same, (point) => point.units * point.rmse ** 2) / units),
      };
    })
    .sort((a, b) => a.games - b.games);
}
