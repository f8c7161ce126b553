import { type NormalEquations, sumEquations } from "./normal-equations.ts";
import { excessLoss, solveRidge } from "./sparse-ridge.ts";

export interface PenaltySearch {
  /** Where to start, one strength for each block of coefficients. */
  start: readonly number[];
  /** How many doublings or halvings a strength may move. */
  reach: number;
  /** Loss charged per squared doubling away from the start, which steadies the choice where the data say little. */
  restraint: number;
  /** Every coefficient's penalty under the given strengths. */
  penaltyOf(strengths: readonly number[]): Float64Array;
  /** What the coefficients are shrunk toward, as known without one fold's rows or else from them all. */
  centreOf?(withoutFold?: number): Float64Array;
}

export interface SearchedRidge {
  strengths: number[];
  /** Of all the folds together. */
  equations: NormalEquations;
  coefficients: Float64Array;
}

/** Enough to rank penalties; the final fit is solved tightly. */
const SEARCH_TOLERANCE = 1e-4;
/** Far below what the choice of penalty would change. */
const UNSEARCHED_TOLERANCE = 1e-7;

/** Walks downhill from 0 in whole steps, then takes the low point of a parabola through the last three. */
function lowPoint(lossAt: (step: number) => number, reach: number): number {
  let [step, below, loss, above] = [0, lossAt(-1), lossAt(0), lossAt(1)];
  while (Math.min(below, above) < loss) {
    const down = below < above;
    step += down ? -1 : 1;
    if (Math.abs(step) >= reach) return step;
    [below, loss, above] = down ? [lossAt(step - 1), below, loss] : [loss, above, lossAt(step + 1)];
  }
  const curvature = below + above - 2 * loss;
  return curvature > 0 ? step + (below - above) / (2 * curvature) : step;
}

function sumOfFolds(folds: readonly NormalEquations[]): NormalEquations {
  return sumEquations(
    folds[0].size,
    folds.map((equations) => ({ equations })),
  );
}

/** For each fold, all the others together. */
export function trainingSets(
  folds: readonly NormalEquations[],
  whole = sumOfFolds(folds),
): NormalEquations[] {
  return folds.map((fold) =>
    sumEquations(whole.size, [{ equations: whole }, { equations: fold, scale: -1 }]),
  );
}

/** Ridge regression with each block's penalty chosen, in turn, to predict held-out folds best. */
export function searchRidge(folds: readonly NormalEquations[], search: PenaltySearch): SearchedRidge {
  const equations = folds.length > 1 ? sumOfFolds(folds) : folds[0];
  const centre = search.centreOf?.();
  if (search.reach === 0) {
    const coefficients = solveRidge(equations, search.penaltyOf(search.start), {
      centre,
      tolerance: UNSEARCHED_TOLERANCE,
    });
    return { strengths: [...search.start], equations, coefficients };
  }
  const training = trainingSets(folds, equations);
  const centres = folds.map((_, fold) => search.centreOf?.(fold));
  const tolerance = SEARCH_TOLERANCE;

  const first = solveRidge(equations, search.penaltyOf(search.start), { centre, tolerance });
  const fits = folds.map(() => first);
  const heldOutLoss = (strengths: readonly number[]) => {
    const penalty = search.penaltyOf(strengths);
    return folds.reduce((total, fold, index) => {
      fits[index] = solveRidge(training[index], penalty, {
        centre: centres[index],
        start: fits[index],
        tolerance,
      });
      return total + excessLoss(fold, fits[index]);
    }, 0);
  };

  const strengths = [...search.start];
  for (const [block, start] of search.start.entries()) {
    const lossAt = (step: number) =>
      heldOutLoss(strengths.with(block, start * 2 ** step)) + search.restraint * step ** 2;
    strengths[block] = start * 2 ** lowPoint(lossAt, search.reach);
  }
  const coefficients = solveRidge(equations, search.penaltyOf(strengths), { centre, start: first });
  return { strengths, equations, coefficients };
}
