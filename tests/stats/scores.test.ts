import fc from "fast-check";
import { expect, test } from "vitest";
import { auc } from "#lib/stats/auc.ts";
import { brier } from "#lib/stats/brier.ts";
import { calibrationBins } from "#lib/stats/calibration-bins.ts";
import { calibrationError } from "#lib/stats/calibration-error.ts";
import { constantLogLoss } from "#lib/stats/constant-log-loss.ts";
import { kuderRichardson21 } from "#lib/stats/kuder-richardson.ts";
import { logLoss } from "#lib/stats/log-loss.ts";

const probabilities = [0.1, 0.4, 0.35, 0.8];
const outcomes = [0, 0, 1, 1];
const tiedRows = fc.array(fc.tuple(fc.constantFrom(0.1, 0.2, 0.5, 0.9), fc.constantFrom(0, 1)), {
  minLength: 1,
  maxLength: 60,
  size: "max",
});
const columnsOf = (rows) => [rows.map(([p]) => p), rows.map(([, y]) => y)];

test("scores match values worked by hand", () => {
  expect(auc(probabilities, outcomes)).toBe(0.75);
  expect(logLoss(probabilities, outcomes)).toBeCloseTo(-Math.log(0.9 * 0.6 * 0.35 * 0.8) / 4, 14);
  expect(brier(probabilities, outcomes)).toBeCloseTo((0.01 + 0.16 + 0.4225 + 0.04) / 4, 14);
  expect(calibrationError(probabilities, outcomes, 2)).toBeCloseTo((0.55 + 0.2) / 4, 14);
  expect(constantLogLoss(outcomes)).toBeCloseTo(Math.LN2, 14);
});

test("a certain miss costs a finite amount", () => {
  expect(logLoss([0], [1])).toBeCloseTo(-Math.log(1e-9), 10);
});

test("what cannot be scored is NaN", () => {
  for (const score of [auc, logLoss, brier, calibrationError]) {
    expect(score([], [])).toBeNaN();
    expect(score([0.2, Number.NaN], [0, 1])).toBeNaN();
  }
  expect(auc([0.2, 0.3], [1, 1])).toBeNaN();
});

test("AUC counts every pair, and ties as half", () => {
  fc.assert(
    fc.property(tiedRows, (rows) => {
      const pairs = rows
        .filter(([, y]) => y)
        .flatMap(([p]) => rows.filter(([, y]) => !y).map(([q]) => (Math.sign(p - q) + 1) / 2));
      expect(auc(...columnsOf(rows))).toBe(pairs.reduce((a, b) => a + b, 0) / pairs.length);
    }),
    { seed: 1 },
  );
});

test("calibration bins are slices of a stable sort", () => {
  fc.assert(
    fc.property(tiedRows, (rows) => {
      const sorted = rows.toSorted((a, b) => a[0] - b[0]);
      calibrationBins(...columnsOf(rows)).forEach((bin, at) => {
        const slice = sorted.slice(
          Math.floor((at * rows.length) / 10),
          Math.floor(((at + 1) * rows.length) / 10),
        );
        expect([bin.count, bin.observed]).toEqual([slice.length, slice.filter(([, y]) => y).length]);
      });
    }),
    { seed: 1 },
  );
});

test("K-R 21 of ten trials with mean 5 and variance 10", () => {
  expect(kuderRichardson21([1, 3, 5, 7, 9], 10)).toBeCloseTo((10 / 9) * (1 - 25 / 100), 14);
});
