import { sum } from "d3-array";
import { expect, test } from "vitest";
import { edgeOf } from "#lib/forecasts/forecast.ts";
import { resultChances, scoreChances } from "#lib/forecasts/scores.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { forecastSettingsOf } from "#lib/walk/forecast-settings.ts";
import { shippedRelease } from "#lib/walk/release.ts";

const { scores } = forecastSettingsOf(shippedRelease(LEAGUES.nhl));
const independent = { margins: [1, 1, 1], extraTimeEdge: 0 };

test("with no weight on margins, level teams tie as often as two Poisson counts do", () => {
  // exp(−6) · I₀(6)
  expect(2 * resultChances(0, 6, independent).homeExtraTime).toBeCloseTo(0.166657, 5);
  expect(2 * resultChances(0, 6, scores).homeExtraTime).toBeGreaterThan(0.2);
});

test.each([
  [0, 6],
  [0.4, 4.2],
  [-1.3, 7.5],
  [4, 6],
  [-3.5, 3],
])("at an edge of %d and %d goals, the scores add up to the results", (edge, goals) => {
  const results = resultChances(edge, goals, scores);
  const finals = scoreChances(edge, goals, scores);
  const mean = (of) => sum(finals, (score) => score.chance * Number(of(score)));
  expect(mean(() => 1)).toBeCloseTo(1, 9);
  expect(mean(({ home, away }) => home > away)).toBeCloseTo(sigmoid(edge), 6);
  expect(mean(({ home, away, extraTime }) => home < away && !extraTime)).toBeCloseTo(
    results.awayRegulation,
    6,
  );
  expect(mean(({ home, away, extraTime }) => home > away && extraTime)).toBeCloseTo(results.homeExtraTime, 6);
  expect(mean(({ home }) => home)).toBeCloseTo(results.homeGoals, 6);
  expect(mean(({ away }) => away)).toBeCloseTo(results.awayGoals, 6);
  expect(mean(({ home, away, extraTime }) => home + away - Number(extraTime))).toBeCloseTo(goals, 6);
});

test("a game's drivers add up to its edge", () => {
  expect(edgeOf({ skaters: 0.25, goaltending: -0.5, homeIce: 0.125, rest: 1, lineups: 0 })).toBe(0.875);
});
