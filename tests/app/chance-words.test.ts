import { expect, test } from "vitest";
import { chanceWithArticle, StakesFigure } from "#components/games/forecast-figures.tsx";

test("a chance takes the article that it is said with", () => {
  expect([0.08, 0.11, 0.18, 0.83, 0.01, 0.6].map(chanceWithArticle)).toEqual([
    "an 8% chance",
    "an 11% chance",
    "an 18% chance",
    "an 83% chance",
    "a 1% chance",
    "a 60% chance",
  ]);
});

test("a deciding playoff game is all or nothing, and a simulated playoff place never is", () => {
  const side = { ifWin: 1, ifLoss: 0 };
  const game = { places: { home: "Boston", away: "Toronto" }, stakes: { gameId: 1, home: side, away: side } };
  const titleOf = (type) => StakesFigure({ ...game, type }).props.title;
  expect(titleOf("playoffs")).toContain("is 100% with a win, and 0% with a loss");
  expect(titleOf("regular")).toContain("is over 99% with a win, and under 1% with a loss");
});
