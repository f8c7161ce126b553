import { expect, test } from "vitest";
import { chancesOfHighest } from "#lib/stats/chances-of-highest.ts";
import { normalCdf } from "#lib/stats/normal.ts";

test("of two, it is the chance that their difference is above zero", () => {
  const [first, second] = chancesOfHighest([
    { value: 5, error: 0.6 },
    { value: 4, error: 0.8 },
  ]);
  expect(first).toBeCloseTo(normalCdf(1), 4);
  expect(second).toBeCloseTo(normalCdf(-1), 4);
});

test("equals share it, however many they are", () => {
  for (const chance of chancesOfHighest(Array(200).fill({ value: 1, error: 2 })))
    expect(chance).toBeCloseTo(0.005, 6);
});

test("a value with no error wins whenever the other falls short of it", () => {
  const exact = { value: 1, error: 0 };
  expect(chancesOfHighest([exact, { value: 0, error: 1 }])[0]).toBeCloseTo(normalCdf(1), 2);
  expect(chancesOfHighest([exact, { value: 0, error: 0 }])).toEqual([expect.closeTo(1, 6), 0]);
  expect(chancesOfHighest([])).toEqual([]);
});
