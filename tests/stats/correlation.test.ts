import { expect, it } from "vitest";
import { correlation } from "#lib/stats/correlation.ts";

it("matches known values", () => {
  expect(correlation([1, 2, 3, 4], [1, 3, 2, 4])).toBeCloseTo(0.8, 12);
  expect(correlation([1, 2, 3], [1e9 - 1, 1e9 - 2, 1e9 - 3])).toBeCloseTo(-1, 12);
});

it("is NaN when a side does not vary", () => {
  expect(correlation([0.1, 0.1, 0.1], [1, 2, 3])).toBeNaN();
  expect(correlation([], [])).toBeNaN();
});
