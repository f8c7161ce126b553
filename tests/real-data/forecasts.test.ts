import { mean, sum } from "d3-array";
import { expect, test } from "vitest";
import { readSeasonToForecast } from "#lib/db/forecasts/inputs.ts";
import { queryForecasts } from "#lib/db/forecasts/queries.ts";
import { listScoredGames } from "#lib/db/snapshots/play-order.ts";
import { queryStudy } from "#lib/db/studies/queries.ts";
import { fitEdge, morningLoss, replaySeasons } from "#lib/forecasts/fit.ts";
import { edgeOf } from "#lib/forecasts/forecast.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { logLoss } from "#lib/stats/log-loss.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { winStudy } from "#lib/validation/forecasts/win-study.ts";
import { settings } from "#tests/forecasts/support.ts";
import { describePublished } from "#tests/support/real-data.ts";

describePublished("the NHL's game odds", ({ read }) => {
  const regular = async (seasons) =>
    (await read((view) => queryForecasts(view, {}))).filter(
      ({ season, type, homeWon }) => seasons.includes(season) && type === "regular" && homeWon !== null,
    );

  // The betting market scored 0.6616 on the three seasons, so a figure far below it would be a leak.
  test.each([
    { seasons: [2019, 2020, 2022], count: 3262, target: 0.659 },
    { seasons: [2023], count: 1312, target: 0.657 },
  ])("the morning's log loss in $seasons is at most $target", async ({ seasons, count, target }) => {
    const games = await regular(seasons);
    const loss = logLoss(
      games.map(({ homeWin }) => homeWin),
      games.map(({ homeWon }) => Number(homeWon)),
    );
    expect(games).toHaveLength(count);
    expect(loss).toBeLessThanOrEqual(target);
    expect(loss).toBeGreaterThan(0.645);
  });

  test("knowing the line-ups lowers the log loss over all seasons together, and not by the goalies alone", async () => {
    const games = await regular([2018, 2019, 2020, 2022, 2023]);
    const lossOf = (chance) =>
      logLoss(
        games.map(chance),
        games.map(({ homeWon }) => Number(homeWon)),
      );
    const faceoff = lossOf(({ homeWinLineups }) => homeWinLineups);
    expect(faceoff).toBeLessThan(lossOf(({ homeWin }) => homeWin));
    expect(faceoff).toBeLessThan(
      lossOf(({ faceoffDrivers }) => sigmoid(edgeOf({ ...faceoffDrivers, lineups: 0 }))),
    );
  });

  test("the three seasons stay under 0.6610 with coefficients fitted afresh on earlier ones alone", async () => {
    const seasons = await read(async (view) => {
      const games = await listScoredGames(view.db, view.snapshot.id);
      const read = [];
      for (const season of [2018, 2019, 2020, 2022])
        read.push(await readSeasonToForecast(view, games, season));
      return replaySeasons(LEAGUES.nhl, settings, read);
    });
    const none = Object.fromEntries(Object.keys(settings.edge).map((term) => [term, 0]));
    const scores = [1, 2, 3].map((at) =>
      morningLoss([seasons[at]], { ...settings, edge: fitEdge(seasons.slice(0, at), none, 1) }),
    );
    expect(sum(scores, ({ games, loss }) => games * loss) / 3262).toBeLessThanOrEqual(0.661);
  });

  test("in 2023-24 win probability is within 0.02 of observed by decile, and better for knowing the teams", async () => {
    const { report } = await read((view) => queryStudy(view, winStudy));
    const { games, error, brier, averageBrier } = report.seasons.find(({ season }) => season === 2023);
    expect(games).toBe(1400);
    expect(error).toBeLessThan(0.02);
    expect(brier).toBeLessThan(averageBrier);
  });

  test("extra time and goals are forecast as often as they came", async () => {
    const games = await regular([2022, 2023]);
    const played = (await read((view) => listScoredGames(view.db, view.snapshot.id))).filter(
      ({ season, type }) => season >= 2022 && season <= 2023 && type === "regular",
    );
    const extraTime = mean(played, ({ ending }) => Number(ending !== "regulation"));
    const goals = mean(played, ({ homeScore, awayScore }) => homeScore + awayScore);
    expect(Math.abs(mean(games, (game) => game.extraTime) - extraTime)).toBeLessThan(0.02);
    expect(Math.abs(mean(games, (game) => game.homeGoals + game.awayGoals) - goals)).toBeLessThan(0.15);
  });
});
