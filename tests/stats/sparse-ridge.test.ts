import fc from "fast-check";
import { expect, test } from "vitest";
import { normal } from "#lib/sim/draws.ts";
import { cholesky, solveCholesky } from "#lib/stats/cholesky.ts";
import { NormalEquationsSum, sumEquations } from "#lib/stats/normal-equations.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { searchRidge } from "#lib/stats/ridge-search.ts";
import { ridgeVariances } from "#lib/stats/ridge-variances.ts";
import { excessLoss, solveRidge } from "#lib/stats/sparse-ridge.ts";
import { largestGap } from "#tests/support/values.ts";

const indexes = (size) => [...Array(size).keys()];

/** Rows with an intercept and up to five other columns. Their noise has variance 1 / weight. */
function randomRows(random, size, count, truth = indexes(size).map(() => normal(random))) {
  return indexes(count).map(() => {
    const columns = Int32Array.from(
      new Set([0, ...indexes(5).map(() => Math.floor(random() * size))]),
    ).sort();
    const weight = 0.2 + random();
    const signal = columns.reduce((sum, column) => sum + truth[column], 0);
    return { columns, weight, target: signal + normal(random) / Math.sqrt(weight) };
  });
}

function equationsOf(rows, size) {
  const sum = new NormalEquationsSum();
  for (const { columns, weight, target } of rows) sum.addRow(columns, columns.length, weight, target);
  return sum.build(size);
}

function dense(rows, penalty) {
  const size = penalty.length;
  const matrix = new Float64Array(size * size);
  const right = new Float64Array(size);
  for (const at of indexes(size)) matrix[at * size + at] = penalty[at];
  for (const { columns, weight, target } of rows) {
    for (const one of columns) {
      right[one] += weight * target;
      for (const other of columns) matrix[one * size + other] += weight;
    }
  }
  const factor = cholesky(matrix, size);
  const unit = (at) => indexes(size).map((index) => Number(index === at));
  return {
    solution: solveCholesky(factor, right),
    variances: indexes(size).map((at) => solveCholesky(factor, unit(at))[at]),
  };
}

test("a case worked by hand", () => {
  // XᵀWX + I = [[4, 2], [2, 3]] and XᵀWy = [10, 6].
  const rows = [
    { columns: Int32Array.of(0), weight: 1, target: 4 },
    { columns: Int32Array.of(0, 1), weight: 2, target: 3 },
  ];
  const equations = equationsOf(rows, 2);
  const solution = solveRidge(equations, [1, 1]);
  expect(largestGap(solution, [2.25, 0.5])).toBeLessThan(1e-12);
  expect(largestGap(ridgeVariances(equations, [1, 1], [0, 1]), [3 / 8, 1 / 2])).toBeLessThan(1e-12);
  expect(ridgeVariances(equations, [1, 1], [1])[0]).toBeCloseTo(1 / 3, 12);
  expect(excessLoss(equations, solution)).toBeCloseTo(1.75 ** 2 + 2 * 0.25 ** 2 - (16 + 2 * 9), 10);
});

test("solutions and variances match dense ones to 1e-6, with few rows or many", () => {
  const problem = [fc.integer(), fc.integer({ min: 1, max: 120 }), fc.integer({ min: 0, max: 800 })];
  const property = fc.property(...problem, (seed, size, count) => {
    const random = seededRandom(seed);
    const rows = randomRows(random, size, count);
    const penalty = indexes(size).map(() => 10 ** (3 * random() - 2));
    const equations = equationsOf(rows, size);
    const { solution, variances } = dense(rows, penalty);
    expect(largestGap(solveRidge(equations, penalty), solution)).toBeLessThan(1e-6);
    expect(largestGap(ridgeVariances(equations, penalty, indexes(size)), variances)).toBeLessThan(1e-6);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("equations added under other column numbers equal those of the renumbered rows", () => {
  const rows = randomRows(seededRandom(2), 9, 40);
  const places = [11, 3, 0, 7, 1, 9, 4, 2, 6];
  const moved = rows.map((row) => ({ ...row, columns: row.columns.map((column) => places[column]).sort() }));
  expect(sumEquations(12, [{ equations: equationsOf(rows, 9), columnOf: places }])).toEqual(
    equationsOf(moved, 12),
  );
});

test("cross-validation finds each block's penalty: the noise variance over the block's true variance", () => {
  const random = seededRandom(3);
  const size = 600;
  const truth = indexes(size).map((at) => normal(random) * (at % 2 ? 0.5 : 0.2));
  const folds = indexes(4).map(() => equationsOf(randomRows(random, size, 5000, truth), size));
  const penaltyOf = (strengths) => Float64Array.from(indexes(size), (at) => strengths[at % 2]);
  const { strengths } = searchRidge(folds, { start: [2, 50], reach: 6, restraint: 0, penaltyOf });
  expect(Math.abs(Math.log2(strengths[0] / 25))).toBeLessThan(0.6);
  expect(Math.abs(Math.log2(strengths[1] / 4))).toBeLessThan(0.6);
  const restrained = searchRidge(folds, { start: [2, 50], reach: 6, restraint: 1e6, penaltyOf });
  expect(restrained.strengths[0]).toBeCloseTo(2, 2);
  expect(searchRidge(folds, { start: [2, 50], reach: 0, restraint: 0, penaltyOf }).strengths).toEqual([
    2, 50,
  ]);
});
