import { expect, test } from "vitest";
import { describeDrift, judgeDrift } from "#lib/validation/drift.ts";

const rule = { tolerance: 0.04, afterGames: 300 };
const judged = (games, goals) =>
  judgeDrift({ season: 2023, games, bootstrapGames: 0, goals, xg: 2000 }, rule);

test("a gap past the tolerance is an alarm in either direction", () => {
  expect([2079, 2081, 1921, 1919].map((goals) => judged(300, goals).state)).toEqual([
    "steady",
    "alarm",
    "steady",
    "alarm",
  ]);
  expect(describeDrift(judged(1200, 1900))).toBe(
    "After 1,200 games, goals are 5% below xG, past the 4% limit.",
  );
});

test("no gap is an alarm before enough games", () => {
  expect(judged(299, 3000).state).toBe("too_early");
});
