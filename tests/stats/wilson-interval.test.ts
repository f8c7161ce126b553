import { expect, test } from "vitest";
import { wilsonInterval } from "#lib/stats/wilson-interval.ts";

test.each([
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])("%i of %i", (successes, trials, low, high) => {
  expect(wilsonInterval(successes, trials)).toEqual({
    low: expect.closeTo(low, 4),
    high: expect.closeTo(high, 4),
  });
});
