import { range, sum } from "d3-array";
import { roundTo } from "#lib/stats/round-to.ts";
import { solveRidge } from "#lib/stats/sparse-ridge.ts";
import { KNOTS, type PlacedImpact } from "./impact-map.ts";
import { pooled, type RapmFit } from "./rapm.ts";
import type { RapmSample } from "./rapm-sample.ts";

/** A map is smoothed, so its regressions need not be solved tightly. */
const TOLERANCE = 1e-4;

/**
 * Splits each skater's RAPM by place. Each knot's chances are regressed on the same rows with the same penalties.
 * What the prior added has no place, and is shared out as the league's chances are, so the knots add up to RAPM.
 */
export function rapmByPlace(sample: RapmSample, fit: RapmFit): { playerId: number; impact: PlacedImpact }[] {
  const { controls, skaters, folds, penaltyOf } = pooled([sample], 1);
  const [equations] = folds;
  const penalty = penaltyOf([fit.summary.penalty.attack, fit.summary.penalty.defence]);
  const moments = range(KNOTS).map((knot) =>
    equations.moment.map((_, column) => sample.knotMoments[column * KNOTS + knot] ?? 0),
  );
  const solved = moments.map((moment) =>
    solveRidge({ ...equations, moment }, penalty, { tolerance: TOLERANCE }),
  );
  // The intercept is in every row, so its moment is all the chances.
  const placed = sum(moments, ([chances]) => chances);
  const effects = (column: number, total: number) => {
    const unplaced = total - sum(solved, (coefficients) => coefficients[column]);
    return solved.map((coefficients, knot) =>
      roundTo(coefficients[column] + (unplaced * moments[knot][0]) / placed, 5),
    );
  };
  if (placed === 0) return [];
  const defending = new Map(
    skaters.flatMap(({ playerId, attacking }, at) => (attacking ? [] : [[playerId, at]])),
  );
  return skaters.flatMap(({ playerId, attacking }, at) =>
    attacking
      ? {
          playerId,
          impact: {
            for: effects(controls + at, fit.attack.get(playerId)?.estimate ?? 0),
            against: effects(
              controls + (defending.get(playerId) ?? at),
              -(fit.defence.get(playerId)?.estimate ?? 0),
            ),
          },
        }
      : [],
  );
}
