import { sum } from "d3-array";
import { aucPlacements } from "#lib/stats/auc-placements.ts";
import { calibrationBins } from "#lib/stats/calibration-bins.ts";
import { clampProbability } from "#lib/stats/clamp-probability.ts";
import { clusterBootstrap } from "#lib/stats/cluster-bootstrap.ts";
import { type Estimate, poolEstimates } from "#lib/stats/estimate.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { recordFrom } from "#lib/stats/record-from.ts";

const SCORES = ["logLoss", "brier", "auc"] as const;
export type Score = (typeof SCORES)[number];

export interface ModelScores extends Record<Score, number> {
  id: string;
  xg: number;
  calibrationError: number;
  /** Goals less xG in each tenth of the shots, from least to most dangerous. */
  residuals: number[];
  /** This model's score less the baseline's, with an interval from a bootstrap over games. */
  difference: Record<Score, Estimate>;
}

export interface Comparison {
  shots: number;
  goals: number;
  models: ModelScores[];
}

/** Per game: non-goals and goals, then for each model its loss, squared error and the two kinds of placement. */
const [SHARED, EACH] = [2, 4];

/** Scores models on the same shots, of which some but not all were goals. The first is the baseline. */
export function compareModels(
  { goal, game }: { goal: ArrayLike<number>; game: ArrayLike<number> },
  models: readonly (readonly [id: string, probabilities: Float64Array])[],
): Comparison {
  const byGame = new Map<number, Float64Array>();
  const sumsOfShot = Array.from(game, (key, row) => {
    const sums = byGame.get(key) ?? new Float64Array(SHARED + EACH * models.length);
    byGame.set(key, sums);
    sums[goal[row]]++;
    return sums;
  });
  models.forEach(([, probabilities], model) => {
    const at = SHARED + EACH * model;
    const placements = aucPlacements(probabilities, goal);
    for (let row = 0; row < goal.length; row++) {
      const sums = sumsOfShot[row];
      const p = clampProbability(probabilities[row]);
      sums[at] -= Math.log(goal[row] ? p : 1 - p);
      sums[at + 1] += (p - goal[row]) ** 2;
      sums[at + (goal[row] ? 3 : 2)] += placements[row];
    }
  });

  const games = [...byGame.values()];
  const whole = games[0].map((_, column) => sum(games, (sums) => sums[column]));
  const scoresOf = (totals: Float64Array, model: number) => {
    const at = SHARED + EACH * model;
    const shots = totals[0] + totals[1];
    // A resample's AUC to first order, which spares sorting it (Hájek's projection).
    const auc = totals[at + 2] / totals[0] + totals[at + 3] / totals[1] - whole[at + 3] / whole[1];
    return [totals[at] / shots, totals[at + 1] / shots, auc];
  };
  const differences = clusterBootstrap(
    games,
    (totals) => {
      const baseline = scoresOf(totals, 0);
      return models.flatMap((_, model) => scoresOf(totals, model).map((score, at) => score - baseline[at]));
    },
    seededRandom(1),
  );
  return {
    shots: goal.length,
    goals: whole[1],
    models: models.map(([id, probabilities], model) => {
      const bins = calibrationBins(probabilities, goal);
      const residuals = bins.map(({ observed, expected }) => observed - expected);
      const scores = scoresOf(whole, model);
      return {
        id,
        ...recordFrom(SCORES, (_, at) => scores[at]),
        xg: sum(bins, (bin) => bin.expected),
        calibrationError: sum(residuals, Math.abs) / goal.length,
        residuals,
        difference: recordFrom(SCORES, (_, at) => differences[SCORES.length * model + at]),
      };
    }),
  };
}

/** Comparisons on separate shots as one, weighted by shots. It keeps the models that are in all of them. */
export function poolComparisons(parts: readonly Comparison[]): Comparison {
  const weights = parts.map(({ shots }) => shots);
  const shots = sum(weights);
  const models = parts[0].models.flatMap(({ id, residuals: first }) => {
    const own = parts.flatMap(({ models }) => models.filter((model) => model.id === id));
    if (own.length < parts.length) return [];
    const residuals = first.map((_, bin) => sum(own, (model) => model.residuals[bin]));
    return {
      id,
      ...recordFrom(SCORES, (score) => sum(own, (model, at) => model[score] * weights[at]) / shots),
      xg: sum(own, (model) => model.xg),
      calibrationError: sum(residuals, Math.abs) / shots,
      residuals,
      difference: recordFrom(SCORES, (score) =>
        poolEstimates(
          own.map((model) => model.difference[score]),
          weights,
        ),
      ),
    };
  });
  return { shots, goals: sum(parts, ({ goals }) => goals), models };
}
