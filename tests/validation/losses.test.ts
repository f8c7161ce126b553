// A study's finding opens on one test, and must still name every other that we lose.
import { expect, test } from "vitest";
import { estimateOf } from "#lib/stats/estimate.ts";
import { modelStudy } from "#lib/validation/model-table.ts";
import { predictionStudy } from "#lib/validation/prediction/study.ts";
import { ratingStudy } from "#lib/validation/rating-study.ts";
import { simulatedGames } from "#tests/support/simulated.ts";
import { inputsOf, reportOf, scoredByTruth } from "./support.ts";

const [AHEAD, BEHIND] = [estimateOf(0.1, 0.01), estimateOf(-0.1, 0.01)];

test("a rival that beats us at one strength is named, though we beat it over all shots", async () => {
  const base = inputsOf(scoredByTruth(simulatedGames({ seasons: 1, teams: 8, games: 100, seed: 3 })));
  const rivals = async (season) => {
    const { xg, goal, ownSkaters, opposingSkaters } = await base.shots(season);
    const value = (truth, row) =>
      ownSkaters[row] > opposingSkaters[row] ? (goal[row] ? Math.min(0.9, 1.5 * truth) : truth) : 0.01;
    return new Map([["grid", Float32Array.from(xg.unadjusted, value)]]);
  };
  const release = { ...base.release, schedule: { bootstrapGames: 1 } };
  expect(modelStudy.finding(await reportOf(modelStudy, { ...base, release, rivals }))).toMatchObject({
    label: "Ahead on log loss",
    text: expect.stringMatching(/we clearly lose \d: to “.+” on power-play shots in \d{4}-\d\d; /),
  });
});

test("a loss in forecasting one end of the ice is named", () => {
  const side = (overCorsi) => ({
    teams: 90,
    forward: [],
    pooled: ["shooter_adj", "goalie_adj", "fully_adj", "goals", "corsi"].map((predictor) => ({
      predictor,
      r: AHEAD,
      overGoals: AHEAD,
      overCorsi,
    })),
  });
  const halves = { share: side(AHEAD), offence: side(AHEAD), defence: side(BEHIND) };
  expect(predictionStudy.finding({ halves })).toMatchObject({
    tone: "good",
    text: expect.stringContaining("As a guide to goals against, it clearly trails"),
  });
});

test("a test that RAPM loses is named", () => {
  const tried = (outcome, group, edge) => ({
    outcome,
    group,
    results: ["rapm3", "raw"].map((predictor) => ({ predictor, correlation: AHEAD, edge })),
  });
  const tests = [tried("goals", "all", AHEAD), tried("goals", "moved", AHEAD), tried("xg", "moved", BEHIND)];
  expect(ratingStudy.finding({ tests }).text).toMatch(
    /It clearly loses 1 other test\. Among skaters who changed teams, .* xG difference/,
  );
});
