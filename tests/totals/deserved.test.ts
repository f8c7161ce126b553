import { describe, expect, test } from "vitest";
import {
  deservedResult,
  formatChance,
  isUpset,
  scoreline,
  scorelineHeading,
  verdictOn,
} from "#lib/totals/deserved.ts";
import { formStory, rollingShare, runningTotals } from "#lib/totals/running.ts";

const shot = (side, xg, kind = "modelled") => ({ side, xg, kind });
const game = { ending: "overtime", home: { name: "Owls", score: 2 }, away: { name: "Elks", score: 3 } };
const verdict = (home) =>
  verdictOn(game, { wins: { home, away: 1 - home } }, { home: "Oslo", away: "Essen" });

test("one shot each gives the chances worked by hand, with level games split", () => {
  const { margins, wins } = deservedResult([shot("home", 0.5), shot("away", 0.2)]);
  expect(margins.map(({ chance }) => chance)).toEqual([0, 0, 0, 0.1, 0.5, 0.4, 0, 0, 0]);
  expect(wins.home).toBeCloseTo(0.65, 12);
});

test("an empty net counts for nothing, and a rout falls in the widest margin", () => {
  expect(deservedResult([shot("home", 0.9, "empty_net")]).wins).toEqual({ home: 0.5, away: 0.5 });
  expect(deservedResult(new Array(6).fill(shot("away", 1))).margins[0]).toEqual({ margin: -4, chance: 1 });
});

describe("a flurry", () => {
  const at = (second, more = {}) => ({ ...shot("home", 0.5), second, result: "save", ...more });
  const homeMargins = (...shots) =>
    deservedResult(shots)
      .margins.slice(4, 8)
      .map(({ chance }) => chance);

  test("scores once at most, however long it runs", () => {
    expect(homeMargins(at(10), at(14))).toEqual([0.25, 0.75, 0, 0]);
    expect(homeMargins(at(10), at(13), at(16, { result: "goal" }))).toEqual([0.125, 0.875, 0, 0]);
    expect(deservedResult([at(10), at(14)]).wins.home).toBe(0.875);
  });

  test.each([
    ["five seconds", [at(10), at(15)]],
    ["a goal", [at(10, { result: "goal" }), at(12)]],
    ["a faceoff", [at(10), at(12, { prior: "faceoff" })]],
    ["a penalty shot", [at(10), at(12, { kind: "penalty_shot" })]],
    ["the other side's shot", [at(10), at(11, { side: "away", xg: 0 }), at(12)]],
  ])("is ended by %s", (_, shots) => {
    expect(homeMargins(...shots)).toEqual([0.25, 0.5, 0.25, 0]);
  });
});

test("the verdict tells a deserved win from a theft and a toss-up", () => {
  expect(scoreline(game)).toBe("Elks 3, Owls 2 (OT)");
  expect(scorelineHeading(game).split(" ")).toEqual(["Elks\u00a03,", "Owls\u00a02\u00a0(OT)"]);
  expect([0.2, 0.55, 0.7].map((home) => verdict(home).headline)).toEqual([
    "Essen deserved to win",
    "Either side could have won",
    "Oslo deserved to win, but lost",
  ]);
  expect(verdict(0.7).detail).toBe("On these shots Oslo would win 70% of the time.");
  expect([0.999, 0.001].map(formatChance)).toEqual(["over 99%", "under 1%"]);
});

test("a game is an upset once its losers would win it three times in five", () => {
  const upset = (home) => isUpset(game, { wins: { home, away: 1 - home } });
  expect([0.2, 0.59, 0.6].map(upset)).toEqual([false, false, true]);
});

test("a rolling share waits for a full window, and has no value without chances", () => {
  expect(rollingShare([1, 3, 0, 0], [1, 3, 2, 0], 2)).toEqual([null, 0.5, 0.375, 0]);
  expect(rollingShare([0], [0], 1)).toEqual([null]);
  expect(runningTotals([0.1, null, 0.2])).toEqual([0.1, 0.1, 0.3]);
});

test.each([
  [[0.45, 0.5, 0.55], "got stronger, from 45% of the chances early on to 55% later"],
  [[0.6, 0.7, 0.52], "faded, from 60% of the chances early on to 52% later"],
  [[0.53, 0.6, 0.54], "had the better of the chances most of the way"],
  [[0.47, 0.4, 0.46], "were outchanced most of the way"],
  [[0.49, 0.52, 0.51, 0.48], "had good spells and bad"],
])("a team's form is told as its trend, or else its usual state: %j", (shares, story) => {
  expect(formStory(shares)).toBe(story);
});
