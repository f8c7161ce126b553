import { multiplyGram, type NormalEquations } from "./normal-equations.ts";

export interface RidgeOptions {
  /** What the coefficients are shrunk toward, if not 0. */
  centre?: ArrayLike<number>;
  start?: Float64Array;
  /** The residual at which to stop, as a share of XᵀWy. */
  tolerance?: number;
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
  return sum;
}

/**
 * Minimises Σ weight · residual² + Σ penalty · (coefficient − centre)², every penalty above zero, by conjugate
 * gradient with a diagonal preconditioner (Hestenes and Stiefel, 1952). A step costs O(entries of XᵀWX).
 */
export function solveRidge(
  equations: NormalEquations,
  penalty: ArrayLike<number>,
  { centre, start, tolerance = 1e-10 }: RidgeOptions = {},
): Float64Array {
  const { size, rowStart, value } = equations;
  const moment = equations.moment.map((entry, index) => entry + penalty[index] * (centre?.[index] ?? 0));
  const solution = start?.slice() ?? new Float64Array(size);
  const product = new Float64Array(size);
  const apply = (vector: Float64Array) => {
    multiplyGram(equations, vector, product);
    for (let index = 0; index < size; index++) product[index] += penalty[index] * vector[index];
  };
  const diagonal = moment.map((_, index) => value[rowStart[index + 1] - 1] + penalty[index]);
  const scaledSquare = (vector: Float64Array) =>
    vector.reduce((sum, entry, index) => sum + (entry * entry) / diagonal[index], 0);
  const goal = tolerance ** 2 * scaledSquare(moment);
  if (goal === 0) return solution.fill(0);

  apply(solution);
  const residual = moment.map((entry, index) => entry - product[index]);
  const direction = residual.map((entry, index) => entry / diagonal[index]);
  let remaining = scaledSquare(residual);
  for (let step = 0; remaining > goal; step++) {
    if (step > 100 + 10 * size) throw new RangeError("The ridge solver did not converge.");
    apply(direction);
    const length = remaining / dot(direction, product);
    for (let index = 0; index < size; index++) {
      solution[index] += length * direction[index];
      residual[index] -= length * product[index];
    }
    const before = remaining;
    remaining = scaledSquare(residual);
    for (let index = 0; index < size; index++) {
      direction[index] = residual[index] / diagonal[index] + (remaining / before) * direction[index];
    }
  }
  return solution;
}

/** Σ weight · residual² under `coefficients`, less the same under none: lower is a better fit. */
export function excessLoss(equations: NormalEquations, coefficients: Float64Array): number {
  const product = new Float64Array(equations.size);
  multiplyGram(equations, coefficients, product);
  return dot(coefficients, product) - 2 * dot(coefficients, equations.moment);
}
