import { describe, expect, test } from "vitest";
import { cholesky, solveCholesky } from "#lib/stats/cholesky.ts";
import { buildDesignMatrix, linearPredictor, rowsFrom, selectColumns } from "#lib/stats/design-matrix.ts";
import { gramMatrix } from "#lib/stats/gram-matrix.ts";
import { fitLogistic } from "#lib/stats/logistic.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { logit, sigmoid } from "#lib/stats/sigmoid.ts";

function dense(rows) {
  return buildDesignMatrix(rows.length, rows[0].length, (row, put) => {
    for (const [column, value] of rows[row].entries()) put(column, value);
  });
}

const FLAT = { penalty: [1e-9, 1e-9], priorMean: [0, 0] };
/** One goal in four without the flag, three in four with it. */
const TABLE = {
  design: dense([0, 0, 0, 0, 1, 1, 1, 1].map((flag) => [1, flag])),
  labels: [1, 0, 0, 0, 1, 1, 1, 0],
};

describe("fitLogistic", () => {
  test("recovers the log odds ratio of a two-by-two table", () => {
    const [intercept, slope] = fitLogistic({ ...TABLE, ...FLAT });
    expect(intercept).toBeCloseTo(logit(0.25), 2);
    expect(slope).toBeCloseTo(Math.log(9), 2);
  });

  test("takes an offset out of the intercept", () => {
    const [intercept] = fitLogistic({ ...TABLE, ...FLAT, offsets: Array(8).fill(0.5) });
    expect(intercept).toBeCloseTo(logit(0.25) - 0.5, 2);
  });

  test("counts a weight of three as three rows", () => {
    const design = dense([0, 0, 1, 1].map((flag) => [1, flag]));
    const weighted = fitLogistic({ ...FLAT, design, labels: [1, 0, 1, 0], weights: [1, 3, 3, 1] });
    expect(weighted[1]).toBeCloseTo(fitLogistic({ ...TABLE, ...FLAT })[1], 9);
  });

  test("holds a heavily penalised coefficient at its prior, and frees the other", () => {
    const [intercept, slope] = fitLogistic({ ...TABLE, penalty: [1e-9, 1e9], priorMean: [0, 1] });
    expect(slope).toBeCloseTo(1, 6);
    expect(intercept).toBeCloseTo(-0.5, 2);
  });

  test("reaches the same optimum from a wild start, on separable data too", () => {
    const random = seededRandom(1);
    const rows = Array.from({ length: 500 }, () => [1, 4 * random() - 2]);
    const labels = rows.map(([, x]) => Number(x > 0));
    const problem = { design: dense(rows), labels, penalty: [1, 1], priorMean: [0, 0] };
    const fitted = fitLogistic({ ...problem, start: [30, -30] });
    const logits = linearPredictor(problem.design, fitted);
    const pull = rows.reduce((sum, [, x], row) => sum + x * (labels[row] - sigmoid(logits[row])), 0);
    expect(pull).toBeCloseTo(fitted[1], 1);
    expect(fitted[1]).toBeCloseTo(fitLogistic(problem)[1], 2);
  });
});

test("a design matrix grows when later rows are fuller, and skips zeros and NaN", () => {
  const rows = Array.from({ length: 400 }, (_, row) => (row < 300 ? [0, Number.NaN, 1] : [1, 2, 3]));
  const design = dense(rows);
  expect(design.rowStart[400]).toBe(600);
  const sums = linearPredictor(design, Float64Array.of(1, 10, 100));
  expect([sums[0], sums[399]]).toEqual([100, 321]);
});

test("a design matrix gives up its later rows, or some of its columns", () => {
  const design = dense([
    [1, 2, 3],
    [4, 0, 6],
    [7, 8, 0],
  ]);
  expect([...linearPredictor(rowsFrom(design, 1), Float64Array.of(1, 10, 100))]).toEqual([604, 87]);
  const outer = selectColumns(rowsFrom(design, 1), [0, 2]);
  expect([...linearPredictor(outer, Float64Array.of(1, 10))]).toEqual([64, 7]);
});

test("the Gram matrix is the plain sum of products, for rows of every length", () => {
  const size = 10;
  const rows = Array.from({ length: size + 1 }, (_, count) =>
    Array.from({ length: size }, (_, column) => ((3 * column + count) % size < count ? column + count : 0)),
  );
  const weights = Float64Array.from(rows, (_, row) => row + 1);
  const gram = gramMatrix(dense(rows), weights, Array(size).fill(0.5));
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) {
      const products = rows.reduce((sum, row, at) => sum + weights[at] * row[i] * row[j], 0);
      expect(gram[i * size + j]).toBe(products + (i === j ? 0.5 : 0));
    }
  }
});

test("Cholesky factors and solves a textbook system, and refuses an indefinite one", () => {
  const factor = cholesky(Float64Array.of(4, 12, -16, 12, 37, -43, -16, -43, 98), 3);
  expect([...factor]).toEqual([2, 0, 0, 6, 1, 0, -8, 5, 3]);
  expect([...solveCholesky(factor, [-20, -43, 192])]).toEqual([1, 2, 3]);
  expect(() => cholesky(Float64Array.of(1, 2, 2, 1), 2)).toThrow(/positive definite/);
});

test.each([4, 8, 11])("Cholesky recovers a factor of size %i from its square", (size) => {
  const entry = (row, column) => (column > row ? 0 : 1 + ((3 * row + column) % 5));
  const cells = Array.from({ length: size * size }, (_, at) => [Math.floor(at / size), at % size]);
  const square = cells.map(([row, column]) =>
    cells.slice(0, size).reduce((sum, [, k]) => sum + entry(row, k) * entry(column, k), 0),
  );
  expect([...cholesky(Float64Array.from(square), size)]).toEqual(
    cells.map(([row, column]) => entry(row, column)),
  );
});
