import { sum } from "d3-array";
import { afterAll, beforeAll, expect, test } from "vitest";
import { replaceSeasonPlans } from "#lib/db/fixtures/write.ts";
import { readSeasonToForecast } from "#lib/db/forecasts/inputs.ts";
import {
  queryForecast,
  queryForecasts,
  queryStrengths,
  queryTeamStrengths,
} from "#lib/db/forecasts/queries.ts";
import { queryGameStory } from "#lib/db/ratings/shift-games.ts";
import { listScoredGames } from "#lib/db/snapshots/play-order.ts";
import { queryStudy } from "#lib/db/studies/queries.ts";
import { writeTransaction } from "#lib/db/transaction.ts";
import { edgeOf } from "#lib/forecasts/forecast.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { situationOf } from "#lib/hockey/strength.ts";
import { forecasts as table } from "#lib/site/tables/forecasts.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { winStudy } from "#lib/validation/forecasts/win-study.ts";
import { runRatings, runStudies } from "#tests/support/datasets.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";
import { forecasts } from "#workers/datasets/forecasts.ts";
import { runDataset } from "#workers/datasets/run.ts";
import { publishLeague } from "#workers/publish/publish.ts";

let site;
const run = async () => (await runDataset(site.context, LEAGUES.demo, forecasts)).map(({ season }) => season);
const stored = async () =>
  (await site.read((view) => queryForecasts(view, {}))).map(({ snapshotId, ...forecast }) => forecast);
const exported = async (filters) =>
  (await site.read((view) => table.read(view, table.filters.parse(filters)))).rows;

beforeAll(async () => {
  site = await publishSmallLeague();
  expect(await stored()).toEqual([]);
  expect(await exported({})).toEqual([]);
  expect(await run()).toEqual([2020, 2021]);
});
afterAll(() => site.drop());

test("the forecaster is told of every goal but those with a net empty, and of one starter a side", async () => {
  const { games } = await site.read(async (view) =>
    readSeasonToForecast(view, await listScoredGames(view.db, view.snapshot.id), 2021),
  );
  for (const { id, play } of games) {
    const { events } = site.games.find((game) => game.id === id);
    for (const side of ["home", "away"]) {
      const { made, goalies } = play[side];
      const goals = events.filter(
        (event) =>
          event.type === "goal" &&
          event.side === side &&
          !event.penaltyShot &&
          situationOf(event, side) !== "en",
      );
      expect(made.even.goals + made.special.goals).toBe(goals.length);
      expect(made.even.xg).toBeGreaterThan(0);
      expect(goalies.filter(({ started }) => started)).toHaveLength(1);
    }
  }
});

test("every game has both forecasts, whose drivers add up to them", async () => {
  expect(await stored()).toHaveLength(site.games.length);
  const game = site.games.at(-1);
  const forecast = await site.read((view) => queryForecast(view, game.id));
  expect(forecast).toMatchObject({
    date: game.date,
    homeWon: game.homeScore > game.awayScore,
    bootstrap: false,
  });
  expect(forecast.homeWin).toBeCloseTo(sigmoid(edgeOf(forecast.drivers)), 12);
  expect(forecast.homeWinLineups).toBeCloseTo(sigmoid(edgeOf(forecast.faceoffDrivers)), 12);
  expect(forecast.homeWinLineups).not.toBe(forecast.homeWin);
  expect(sum(forecast.goalies.home, ({ chance }) => chance)).toBeGreaterThan(0.8);
  expect((await stored())[0].bootstrap).toBe(true);
});

test("a game's win probability opens at its forecast for the opening faceoff", async () => {
  await runRatings(site.context);
  const { id, homeScore, awayScore } = site.games.at(-1);
  const { winCurve } = await site.read((view) => queryGameStory(view, id));
  const { homeWinLineups } = await site.read((view) => queryForecast(view, id));
  expect(Math.abs(winCurve[0][1] - homeWinLineups)).toBeLessThan(0.00051);
  expect(winCurve.at(-1)[1]).toBe(Number(homeScore > awayScore));
  expect(await runStudies(site.context, LEAGUES.demo, [winStudy])).toEqual([winStudy.id]);
  const { report } = await site.read((view) => queryStudy(view, winStudy));
  expect(report.seasons.at(-1)).toMatchObject({
    season: 2021,
    games: site.games.filter(({ season }) => season === 2021).length,
  });
});

test("a team that changed its name starts the season with its franchise's strength", async () => {
  const rows = await site.read((view) => queryStrengths(view, 2021));
  const days = new Set(site.games.filter(({ season }) => season === 2021).map(({ date }) => date));
  expect(rows).toHaveLength(4 * (days.size + 1));
  const eve = rows.find(({ teamId }) => teamId === site.moved.after.id);
  expect(eve.gp).toBe(0);
  expect(Math.abs(eve.attack)).toBeGreaterThan(0.001);
});

test("a team's page reads its strength after each game to a day, and the league's on the last of those", async () => {
  const { id } = site.moved.after;
  const played = site.games.filter(
    ({ season, home, away }) => season === 2021 && [home.id, away.id].includes(id),
  );
  const { date } = played[2];
  const all = await site.read((view) => queryStrengths(view, 2021));
  const { own, league } = await site.read((view) => queryTeamStrengths(view, 2021, id, date));
  expect(own.map(({ teamId, gp }) => [teamId, gp])).toEqual([0, 1, 2, 3].map((gp) => [id, gp]));
  expect(league).toEqual(all.filter((day) => day.date === date));
  expect(await site.read((view) => queryTeamStrengths(view, 2021, id, "2000-01-01"))).toBeUndefined();
});

test("the export follows its filters, and refuses a season that is not there", async () => {
  const ids = async (filters) => (await exported(filters)).map((row) => row.game_id).sort();
  const idsWhere = (chosen) =>
    site.games
      .filter(chosen)
      .map(({ id }) => id)
      .sort();
  const to = site.games[10].date;
  expect(await ids({})).toEqual(idsWhere(({ season }) => season === 2021));
  expect(await ids({ to })).toEqual(idsWhere(({ date }) => date <= to));
  expect(await ids({ season: "all", team: "new", venue: "home", type: "regular" })).toEqual(
    idsWhere(({ home, type }) => type === "regular" && home.franchise === site.moved.after.franchise),
  );
  await expect(exported({ season: "1999" })).rejects.toThrow("1999-00 has no Demo games");
});

test("removing later games computes one season again, and changes no earlier forecast", async () => {
  const before = await stored();
  const { date } = site.games.at(-12);
  await site.db.execute(`delete from games where date > '${date}'`);
  await publishLeague(site.context, LEAGUES.demo);
  expect(await run()).toEqual([2021]);
  expect(await stored()).toEqual(before.filter((forecast) => forecast.date <= date));
});

test("fixtures are forecast, and so is a season that has only a schedule", async () => {
  const { home, away } = site.games.at(-1);
  const plan = (season, id, date) => ({
    format: null,
    fixtures: [{ id, season, type: "regular", date, startTime: null, home, away, status: "scheduled" }],
  });
  const plans = new Map().set(2021, plan(2021, 1, "2022-06-30")).set(2022, plan(2022, 2, "2022-10-10"));
  await writeTransaction(site.db, (tx) => replaceSeasonPlans(tx, "demo", plans));
  expect(await run()).toEqual([2021, 2022]);
  const [june] = await exported({ season: "2021", from: "2022-06-30" });
  const [october] = await exported({});
  expect(june).toMatchObject({ game_id: 1, home_won: null, home_win_lineups: null });
  expect(october).toMatchObject({ game_id: 2, season: "2022-23", home: home.abbrev });
  expect(october.edge_skaters).toBeCloseTo(0.8 * june.edge_skaters, 9);
  expect(await site.read((view) => queryStrengths(view, 2022))).toMatchObject([
    { date: "2022-10-09", gp: 0 },
    { date: "2022-10-09", gp: 0 },
  ]);
});
