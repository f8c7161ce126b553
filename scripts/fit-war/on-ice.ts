import { pooled, type RapmFit } from "#lib/ratings/rapm.ts";
import type { SeasonSample } from "#lib/ratings/skater-ratings.ts";
import {
  type Evidence,
  REGRESSION_PARTS,
  type Regression,
  rapmPrior,
} from "#lib/ratings/war/on-ice-priors.ts";
import type { WarWeights } from "#lib/ratings/war/prior.ts";
import { multiplyGram } from "#lib/stats/normal-equations.ts";
import { trainingSets } from "#lib/stats/ridge-search.ts";
import { dot, solveRidge } from "#lib/stats/sparse-ridge.ts";
import { doubtsOf, flat, nudged, Step, unflat, withinBounds } from "./least-squares.ts";

const BOX_DOUBT = 0.1;
const TOLERANCE = 1e-3;

/**
 * Moves one regression's prior toward the weights under which RAPM best predicts held-out games. Neither the box
 * scores nor the fit has seen those, so a skater's own shots earn only the weight that they have as a forecast.
 */
export function stepOnIce(
  seasons: readonly (SeasonSample & { evidence: Evidence; fits: Record<Regression, RapmFit> })[],
  regression: Regression,
  weights: WarWeights["timed"],
) {
  const parts = REGRESSION_PARTS[regression];
  const step = new Step(
    parts.flatMap((part) => flat(weights[part])),
    parts.flatMap((part) => doubtsOf(weights[part], BOX_DOUBT)),
  );
  const others = parts.flatMap((part) => nudged(weights[part]).map((own) => ({ ...weights, [part]: own })));
  for (const { evidence, fits, [regression]: sample } of seasons) {
    const { folds, penaltyOf, centreOf } = pooled([sample]);
    const { attack, defence } = fits[regression].summary.penalty;
    const penalty = penaltyOf([attack, defence]);
    const noise = sample.scatter / sample.hours;
    trainingSets(folds).forEach((training, fold) => {
      const centre = centreOf(rapmPrior(evidence, regression, weights), fold);
      const fit = solveRidge(training, penalty, { centre, tolerance: TOLERANCE ** 2 });
      const noData = { ...training, moment: new Float64Array(training.size) };
      const derivatives = others.map((other) => {
        const change = centreOf(rapmPrior(evidence, regression, other), fold).map(
          (to, at) => to - centre[at],
        );
        return solveRidge(noData, penalty, { centre: change, tolerance: TOLERANCE });
      });
      const [predicted, ...products] = [fit, ...derivatives].map((vector) => {
        const product = new Float64Array(training.size);
        multiplyGram(folds[fold], vector, product);
        return product;
      });
      const residual = folds[fold].moment.map((entry, at) => entry - predicted[at]);
      step.add(
        (row) => dot(derivatives[row], residual) / noise,
        (row, column) => dot(derivatives[row], products[column]) / noise,
      );
    });
  }
  const values = step.take();
  return Object.fromEntries(
    parts.map((part) => [
      part,
      withinBounds(unflat(weights[part], values.splice(0, flat(weights[part]).length))),
    ]),
  );
}
