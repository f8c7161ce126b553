// Expected values are SciPy's and NumPy's, or worked by hand.
import fc from "fast-check";
import { expect, test } from "vitest";
import { auc } from "#lib/stats/auc.ts";
import { aucPlacements } from "#lib/stats/auc-placements.ts";
import { clusterBootstrap } from "#lib/stats/cluster-bootstrap.ts";
import { clearSign, estimateOf, poolEstimates } from "#lib/stats/estimate.ts";
import { correlationInterval, meanCorrelation } from "#lib/stats/fisher-z.ts";
import { familyZ, normalCdf, normalQuantile } from "#lib/stats/normal.ts";
import { poissonInterval } from "#lib/stats/poisson-interval.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { slope } from "#lib/stats/slope.ts";

const errorOf = ({ value, high }) => (high - value) / 1.96;

test("the normal distribution, its quantiles and Bonferroni's z", () => {
  expect(normalCdf(-4)).toBeCloseTo(3.167124183311986e-5, 13);
  expect(normalCdf(-1)).toBeCloseTo(0.15865525393145707, 13);
  expect(normalCdf(3)).toBeCloseTo(0.9986501019683699, 13);
  expect([normalCdf(-40), normalCdf(0), normalCdf(40)]).toEqual([0, 0.5, 1]);
  expect(normalQuantile(0.975)).toBeCloseTo(1.959963984540054, 8);
  expect(familyZ(70)).toBeCloseTo(3.3840362518645795, 8);
});

test.each([
  [0, 1.96, 0, 3.689],
  [10, 1.96, 4.7953, 18.3905],
  [100, 1.96, 81.3637, 121.6272],
  [10, 3.4, 2.5636, 25.882],
])("a Poisson count of %d at z = %d has nearly the exact interval", (count, z, low, high) => {
  const found = poissonInterval(count, z);
  expect(Math.abs(found.low - low)).toBeLessThan(0.1);
  expect(Math.abs(found.high - high)).toBeLessThan(0.1);
});

test("correlations are averaged and bounded on Fisher's scale", () => {
  expect(meanCorrelation([0.2, Number.NaN, 0.9])).toBeCloseTo(0.68446988, 7);
  expect(meanCorrelation([0.2, 0.9], [3, 1])).toBeCloseTo(0.4777805, 7);
  expect(meanCorrelation([1, -1])).toBeCloseTo(0, 7);
  const { low, high } = correlationInterval(0.78972423, 5);
  expect(low).toBeCloseTo(-0.30517, 4);
  expect(high).toBeCloseTo(0.98541, 4);
});

test("a slope comes with White's standard error", () => {
  const fit = slope([1, 2, 3, 4, 6], [0, 2, 1, 5, 4]);
  expect(fit.value).toBeCloseTo(0.85135135, 7);
  expect(errorOf(fit)).toBeCloseTo(0.20420788, 7);
});

test("independent estimates pool by weight", () => {
  const pooled = poolEstimates([estimateOf(1, 4), estimateOf(5, 1)], [1, 3]);
  expect(pooled.value).toBe(4);
  expect(errorOf(pooled)).toBeCloseTo(5 / 4, 12);
  expect([pooled, estimateOf(1, 1), estimateOf(-3, 1)].map(clearSign)).toEqual([1, 0, -1]);
});

test("the bootstrap of a mean has the textbook standard error", () => {
  const clusters = Array.from({ length: 100 }, (_, at) => [1, at]);
  const [mean] = clusterBootstrap(clusters, ([count, sum]) => [sum / count], seededRandom(3), 4000);
  expect(mean.value).toBe(49.5);
  expect(errorOf(mean) / Math.sqrt((100 ** 2 - 1) / 12 / 100)).toBeCloseTo(1, 1);
});

test("placements count the other outcome's rows, ties at half, and average to the AUC", () => {
  const row = fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 0, max: 1 }));
  fc.assert(
    fc.property(fc.array(row, { maxLength: 30 }), (drawn) => {
      const rows = [[3, 0], [3, 1], ...drawn];
      const [scores, outcomes] = [
        Float64Array.from(rows, ([score]) => score / 10),
        rows.map(([, won]) => won),
      ];
      const placements = aucPlacements(scores, outcomes);
      rows.forEach(([score, won], at) => {
        const others = rows.filter(([, theirs]) => theirs !== won);
        const points = others.map(([theirs]) => (1 + Math.sign(won ? score - theirs : theirs - score)) / 2);
        expect(placements[at]).toBeCloseTo(points.reduce((a, b) => a + b) / others.length, 12);
      });
      const wins = placements.filter((_, at) => outcomes[at]);
      expect(wins.reduce((a, b) => a + b) / wins.length).toBeCloseTo(auc(scores, outcomes), 12);
    }),
    { seed: 1, numRuns: 60 },
  );
});
