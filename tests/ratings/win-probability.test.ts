import { range, sum } from "d3-array";
import { describe, expect, test } from "vitest";
import { stateAt, statesOf } from "#lib/ratings/game-state.ts";
import { forecastsOf, winCalibration } from "#lib/ratings/win-calibration.ts";
import { fitWinModel, goalSwing } from "#lib/ratings/win-probability.ts";
import { correlation } from "#lib/stats/correlation.ts";
import { rateSeason, valuedGames } from "./support.ts";

const { valued, truth } = valuedGames({ teams: 12, games: 500 });
const season = rateSeason(valued);
const model = fitWinModel(season.history.wins);
const at = (second, lead, more = {}) => ({ second, lead, edge: 0, pulled: false, ...more });

describe("win probability", () => {
  test("with only evenly matched goals, it is the difference of two Poisson counts", () => {
    const never = [0, 1e15];
    const counts = { "goal 0 goalies in": [1e9, 1200e9], "power play": never, "home goal": [1e9, 2e9] };
    for (const band of range(11))
      for (const deficit of range(1, 5)) counts[`pull ${deficit} ${band}`] = never;
    // Each side expects one more goal: a difference of 0 has probability 0.3085, and of −1, 0.2153.
    expect(fitWinModel(counts)(at(2400, 1))).toBeCloseTo((1 + 0.3085) / 2 + 0.2153 / 2, 3);
  });

  test("it follows score, time, strength and the empty net", () => {
    for (const second of [0, 1500, 3000, 3590]) {
      const byLead = range(-4, 5).map((lead) => model(at(second, lead)));
      expect(byLead).toEqual(byLead.toSorted((a, b) => a - b));
      expect(model(at(second, 0, { edge: 1 }))).toBeGreaterThan(model(at(second, 0, { edge: -1 })));
    }
    expect(model(at(3400, 1))).toBeGreaterThan(model(at(400, 1)));
    expect(model(at(3560, -1, { pulled: true }))).toBeGreaterThan(model(at(3560, -1)));
    expect([model(at(3600, 1)), model(at(5000, -1))]).toEqual([1, 0]);
    expect(model(at(3700, 0, { edge: 1 }))).toBeGreaterThan(model(at(3700, 0)));
    expect(goalSwing(model, at(3500, 0), 1)).toBeGreaterThan(20 * goalSwing(model, at(3500, 3), 1));
  });

  test("an empty net is a pulled goalie only for a side behind in the third period", () => {
    const sixOnFive = { homeSkaters: 6, awaySkaters: 5, homeGoalieIn: false, awayGoalieIn: true };
    expect(stateAt(3500, -1, sixOnFive)).toEqual(at(3500, -1, { pulled: true }));
    expect(stateAt(900, -1, sixOnFive)).toEqual(at(900, -1, { edge: 1 }));
  });

  test("states end at the final score, and curves at the result", () => {
    valued.forEach(({ game }, index) => {
      const lead = game.ending === "shootout" ? 0 : game.homeScore - game.awayScore;
      expect(statesOf(game).at(-1).lead).toBe(lead);
      expect(season.games[index].winCurve.at(-1)).toEqual([
        game.seconds,
        Number(game.homeScore > game.awayScore),
      ]);
    });
  });

  test("it is calibrated on games it has not seen", () => {
    const { deciles, brier, constantBrier } = winCalibration(
      season.games.map(({ winCurve }) => forecastsOf(winCurve)),
    );
    for (const { forecast, observed, standardError } of deciles) {
      expect(Math.abs(forecast - observed)).toBeLessThan(3 * standardError);
    }
    expect(brier).toBeLessThan(0.8 * constantBrier);
  });

  test("calibration counts a game's minutes as one result", () => {
    const games = range(40).map((game) => ({ homeWon: game % 2, byMinute: Array(60).fill(0.5) }));
    const { deciles, error, brier } = winCalibration(games);
    expect([error, brier]).toEqual([0, 0.25]);
    expect(deciles[0]).toEqual({ forecast: 0.5, observed: 0.5, standardError: 0.25, games: 4 });
  });
});

test("no game's win probability or shift ratings depend on games of its day or later", () => {
  const index = valued.findIndex(({ game }, at) => at > 60 && game.date === valued[at - 1].game.date);
  const earlier = valued.filter(({ game }) => game.date < valued[index].game.date);
  expect(rateSeason([...earlier, valued[index]]).games.at(-1)).toEqual(season.games[index]);
});

describe("shift performance", () => {
  const regulars = season.skaters.filter(({ games }) => games > 40);

  test("a game's xGAx is the sum of its shifts', and the league's is near zero", () => {
    for (const { xgax, shifts } of season.games[100].skaters)
      expect(sum(shifts, (shift) => shift.xgax)).toBeCloseTo(xgax, 9);
    const hours = sum(season.skaters, ({ seconds }) => seconds) / 3600;
    expect(Math.abs(sum(season.skaters, ({ xgax }) => xgax) / hours)).toBeLessThan(0.02);
  });

  test("the forecast learns that starts, the score and company matter", () => {
    const net = (factor, level) =>
      season.shiftFactors.find((one) => one.factor === factor && one.level === level).netPer60;
    expect(net("Start", "Offensive zone")).toBeGreaterThan(net("Start", "Defensive zone") + 0.5);
    expect(net("Score", "Behind")).toBeGreaterThan(net("Score", "Ahead"));
    expect(net("Teammates", "Strongest third")).toBeGreaterThan(net("Teammates", "Weakest third"));
    expect(net("Opponents", "Strongest third")).toBeLessThan(net("Opponents", "Weakest third"));
  });

  test("the forecast takes out the power play, which raw net xG rewards", () => {
    const { players } = truth.seasons.get(2020);
    const impact = regulars.map(
      ({ playerId }) => players.get(playerId).offence + players.get(playerId).defence,
    );
    const recovery = (field) =>
      correlation(
        regulars.map((skater) => skater[field] / skater.seconds),
        impact,
      );
    const easyMinutes = regulars.map(({ play, seconds }) => (play.pp.seconds - play.pk.seconds) / seconds);
    const reward = (field) =>
      correlation(
        regulars.map((skater) => skater[field] / skater.seconds),
        easyMinutes,
      );
    expect(reward("xgax")).toBeLessThan(reward("netXg") / 2);
    expect(recovery("xgax")).toBeGreaterThan(recovery("netXg"));
    expect(recovery("wpax")).toBeGreaterThan(0.5);
  });
});
