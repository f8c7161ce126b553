import fc from "fast-check";
import { expect, test } from "vitest";
import { splineBasis } from "#lib/stats/spline.ts";

test("with no inner breakpoint the basis is Bernstein's", () => {
  const basis = splineBasis([0, 1], 3);
  expect(basis.evaluate(0.5)).toBe(0);
  expect([...basis.values]).toEqual([0.125, 0.375, 0.375, 0.125]);
});

test("the basis sums to one, reproduces a line, and is flat beyond its ends", () => {
  const basis = splineBasis([0, 7, 13, 21, 65], 2);
  const property = fc.property(fc.double({ min: -20, max: 100, noNaN: true }), (at) => {
    const first = basis.evaluate(at);
    expect(basis.values.reduce((sum, value) => sum + value)).toBeCloseTo(1, 12);
    const line = basis.values.reduce((sum, value, index) => sum + value * basis.centres[first + index], 0);
    expect(line).toBeCloseTo(Math.min(Math.max(at, 0), 65), 9);
  });
  fc.assert(property, { seed: 1 });
});
