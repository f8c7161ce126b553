import { range } from "d3-array";
import { expect, test } from "vitest";
import { estimateOf } from "#lib/stats/estimate.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { poolCurves, seasonCurves } from "#lib/validation/prediction/curves.ts";
import { correlationsOf, pooledForward, splitHalf, splitOf } from "#lib/validation/prediction/halves.ts";
import { forwardFinding } from "#lib/validation/prediction/words.ts";

/** Each measure is a list of teams, and each team a list of games of one hour. */
function panelOf(measures) {
  const games = measures.goals[0].length;
  const ratio = (teams) => ({
    top: new Float64Array(teams.flat()),
    bottom: new Float64Array(teams.flat().length).fill(1),
  });
  return {
    units: measures.goals.map((_, id) => ({ id, rows: range(id * games, (id + 1) * games) })),
    measures: Object.fromEntries(Object.entries(measures).map(([name, teams]) => [name, ratio(teams)])),
  };
}

// Early Corsi is 2, 4, 6, 8, 10 a game; early goals 3, 3, 1, 5, 3; late goals 2, 1, 4, 3, 5.
const twice = (early, late) => early.map((value, team) => [value, value, late[team], late[team]]);
const panel = panelOf({
  corsi: twice([2, 4, 6, 8, 10], [6, 6, 6, 6, 6]),
  goals: twice([3, 3, 1, 5, 3], [2, 1, 4, 3, 5]),
});
const inOrder = panel.units.map(({ rows }) => rows);
const [CORSI_R, GOALS_R] = [8 / 10, -2 / Math.sqrt(8 * 10)];

test("the first half is correlated with the second half's goals", () => {
  const { corsi, goals } = Object.fromEntries(correlationsOf(splitOf(panel, inOrder)));
  expect(corsi).toBeCloseTo(CORSI_R, 12);
  expect(goals).toBeCloseTo(GOALS_R, 12);
});

test("a set number of games is taken from each end", () => {
  const split = splitOf(panelOf({ goals: [[1, 2, 99, 4, 5]] }), [range(5)], 2);
  expect(split).toEqual({ predictors: [["goals", [1.5]]], outcomes: [4.5] });
});

test("a league-wide rise between seasons is not taken for foresight", () => {
  const split = splitOf(panel, inOrder);
  const raised = {
    predictors: split.predictors.map(([id, values]) => [id, values.map((value) => value + 50)]),
    outcomes: split.outcomes.map((value) => value + 50),
  };
  const [corsi, goals] = pooledForward([split, raised]);
  expect(goals.r.value).toBeCloseTo(GOALS_R, 12);
  expect(corsi.overGoals.value).toBeCloseTo(CORSI_R - GOALS_R, 12);
});

test("random halves have the reliability that theory gives", () => {
  // Teams and games vary equally, so means of four games correlate at 1 / (1 + 1/4).
  const random = seededRandom(2);
  const teams = range(600)
    .map(random)
    .map((level) => range(8).map(() => level + random()));
  const [[, r]] = splitHalf(panelOf({ goals: teams }), random);
  expect(r).toBeCloseTo(0.8, 1);
});

test("a curve's point has the correlation and error worked by hand", () => {
  const points = seasonCurves(panel, 2, 3, seededRandom(1));
  expect(new Set(points.map(({ games }) => games))).toEqual(new Set([2]));
  const point = points.find(({ test, predictor }) => test === "forward" && predictor === "corsi");
  expect(point.r).toBeCloseTo(CORSI_R, 12);
  // Two attempts make a goal, so the forecasts are 1 to 5 and miss by 1, 1, 1, 1 and 0.
  expect(point.rmse).toBeCloseTo(Math.sqrt(4 / 5), 12);
});

test("a sample foretells the season that contains it even when all is luck, but not the rest", () => {
  const random = seededRandom(4);
  const points = seasonCurves(panelOf({ goals: range(2000).map(() => range(20).map(random)) }), 5, 3, random);
  const at = (wanted) => points.find(({ test, games }) => test === wanted && games === 5).r;
  expect(at("final")).toBeCloseTo(Math.sqrt(5 / 20), 1);
  expect(at("random")).toBeCloseTo(0, 1);
  expect(at("forward")).toBeCloseTo(0, 1);
});

test("a short season counts only at the steps that it shares with the longest", () => {
  const point = (games, r, rmse) => ({ test: "forward", predictor: "goals", games, units: 13, r, rmse });
  const pooled = poolCurves([
    { schedule: 82, points: [point(10, 0.2, 1), point(20, 0.5, 1)] },
    { schedule: 16, points: [point(5, 0.1, 1), point(10, 0.9, 7)] },
  ]);
  expect(pooled.map(({ games, units, rmse }) => [games, units, rmse])).toEqual([
    [10, 26, 5],
    [20, 13, 1],
  ]);
  expect(pooled[0].r).toBeCloseTo(0.68446988, 7);
});

test("the finding says so when past goals or Corsi win", () => {
  const finding = (overGoals, overCorsi) => {
    const edges = {
      r: estimateOf(0.5, 0.1),
      overGoals: estimateOf(overGoals, 0.01),
      overCorsi: estimateOf(overCorsi, 0.01),
    };
    return forwardFinding("offence", {
      teams: 90,
      forward: [
        {
          season: 2023,
          r: [
            ["shooter_adj", 0.4],
            ["goals", 0.5],
            ["corsi", 0.1],
          ],
        },
      ],
      pooled: ["shooter_adj", "goals", "corsi"].map((predictor) => ({ predictor, ...edges })),
    });
  };
  expect(finding(0.1, -0.1)).toMatchObject({
    tone: "bad",
    text: expect.stringContaining("clearly behind Corsi"),
  });
  expect(finding(0.1, 0.1).text).toContain("Past goals or Corsi did better in 1 of 1 season");
  expect([finding(0.1, 0.01).label, finding(0.01, -0.01).label]).toEqual([
    "Beats past goals",
    "Too close to call",
  ]);
});
