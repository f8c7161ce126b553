import fc from "fast-check";
import { expect, test } from "vitest";
import { poissonBinomial } from "#lib/stats/poisson-binomial.ts";

test("equal chances give the binomial, and no trials give no successes", () => {
  expect([...poissonBinomial([0.5, 0.5, 0.5, 0.5])]).toEqual([1, 4, 6, 4, 1].map((ways) => ways / 16));
  expect([...poissonBinomial([])]).toEqual([1]);
  expect([...poissonBinomial([1, 0])]).toEqual([0, 1, 0]);
});

test("it equals a count of every outcome", () => {
  const chances = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { maxLength: 8 });
  const property = fc.property(chances, (ps) => {
    const counted = new Array(ps.length + 1).fill(0);
    for (let outcome = 0; outcome < 2 ** ps.length; outcome++) {
      const hits = ps.map((_, i) => (outcome >> i) & 1);
      counted[hits.filter(Boolean).length] += ps.reduce((all, p, i) => all * (hits[i] ? p : 1 - p), 1);
    }
    expect([...poissonBinomial(ps)]).toEqual(counted.map((chance) => expect.closeTo(chance, 12)));
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
