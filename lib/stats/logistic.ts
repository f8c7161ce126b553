import { cholesky, solveCholesky } from "./cholesky.ts";
import { type DesignMatrix, linearPredictor } from "./design-matrix.ts";
import { gramMatrix } from "./gram-matrix.ts";

/** Minimise the weighted log loss plus ½ Σ penalty · (coefficient − priorMean)². */
export interface LogisticProblem {
  design: DesignMatrix;
  labels: ArrayLike<number>;
  offsets?: ArrayLike<number>;
  weights?: ArrayLike<number>;
  /** One per coefficient, above zero. */
  penalty: ArrayLike<number>;
  priorMean: ArrayLike<number>;
  /** Where to begin; the prior mean otherwise. */
  start?: ArrayLike<number>;
}

const MAX_STEPS = 60;
const MAX_HALVINGS = 30;
/** Done when a Newton step promises less than this, in units of log likelihood. */
const TOLERANCE = 1e-4;
/** The curvature costs most of a step, so it is kept while each step cuts the promise by this factor. */
const FAST_PROGRESS = 0.1;

interface Point {
  coefficients: Float64Array;
  probabilities: Float64Array;
  objective: number;
}

/** Ridge logistic regression by damped Newton steps, each O(rows × entries per row²) at most. */
export function fitLogistic(problem: LogisticProblem): Float64Array {
  let point = evaluate(problem, Float64Array.from(problem.start ?? problem.priorMean));
  let factor = curvatureFactor(problem, point);
  let lastPromise = Number.POSITIVE_INFINITY;
  for (let step = 0; step < MAX_STEPS; step++) {
    const slope = gradient(problem, point);
    let direction = solveCholesky(factor, slope);
    const promise = direction.reduce((sum, change, index) => sum + change * slope[index], 0) / 2;
    if (promise < TOLERANCE) return moved(point.coefficients, direction, 1);
    if (promise > FAST_PROGRESS * lastPromise) {
      factor = curvatureFactor(problem, point);
      direction = solveCholesky(factor, slope);
    }
    lastPromise = promise;
    point = descend(problem, point, direction);
  }
  return point.coefficients;
}

function moved(coefficients: Float64Array, direction: Float64Array, length: number): Float64Array {
  return coefficients.map((value, index) => value - length * direction[index]);
}

function descend(problem: LogisticProblem, from: Point, direction: Float64Array): Point {
  for (let halvings = 0; halvings < MAX_HALVINGS; halvings++) {
    const next = evaluate(problem, moved(from.coefficients, direction, 2 ** -halvings));
    if (next.objective <= from.objective) return next;
  }
  return from;
}

function evaluate(problem: LogisticProblem, coefficients: Float64Array): Point {
  const { design, labels, offsets, weights, penalty, priorMean } = problem;
  const probabilities = linearPredictor(design, coefficients);
  let objective = 0;
  for (let row = 0; row < design.rows; row++) {
    const logOdds = probabilities[row] + (offsets ? offsets[row] : 0);
    const small = Math.exp(-Math.abs(logOdds));
    probabilities[row] = (logOdds > 0 ? 1 : small) / (1 + small);
    const loss = Math.log(1 + small) + Math.max(logOdds, 0) - labels[row] * logOdds;
    objective += weights ? weights[row] * loss : loss;
  }
  coefficients.forEach((value, index) => {
    objective += (penalty[index] * (value - priorMean[index]) ** 2) / 2;
  });
  return { coefficients, probabilities, objective };
}

function gradient(problem: LogisticProblem, { coefficients, probabilities }: Point): Float64Array {
  const { design, labels, weights, penalty, priorMean } = problem;
  const { rowStart, column, value } = design;
  const slope = coefficients.map((coefficient, index) => penalty[index] * (coefficient - priorMean[index]));
  for (let row = 0; row < design.rows; row++) {
    const residual = (probabilities[row] - labels[row]) * (weights ? weights[row] : 1);
    for (let at = rowStart[row], end = rowStart[row + 1]; at < end; at++) {
      slope[column[at]] += residual * value[at];
    }
  }
  return slope;
}

function curvatureFactor(
  { design, weights, penalty }: LogisticProblem,
  { probabilities }: Point,
): Float64Array {
  const information = probabilities.map((p, row) => p * (1 - p) * (weights ? weights[row] : 1));
  return cholesky(gramMatrix(design, information, penalty), design.columns);
}
