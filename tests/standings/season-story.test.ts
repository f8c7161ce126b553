import { afterAll, beforeAll, expect, test } from "vitest";
import { readFilters } from "#lib/boards/filters.ts";
import { queryBoard } from "#lib/db/boards/board.ts";
import { replaceSeasonPlans } from "#lib/db/fixtures/write.ts";
import { writeTransaction } from "#lib/db/transaction.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { queryNextGames } from "#lib/site/next-games.ts";
import { queryOverview } from "#lib/site/overview.ts";
import { querySeasonStory } from "#lib/site/season-story.ts";
import { standings } from "#lib/site/tables/standings.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";
import { forecasts } from "#workers/datasets/forecasts.ts";
import { odds } from "#workers/datasets/odds.ts";
import { runDataset } from "#workers/datasets/run.ts";
import { oneTable } from "./support.ts";

let site;
let regular;
let playoffs;
let opener;
const table = async (filters) => (await site.read((view) => standings.read(view, filters))).rows;
const board = (params) => site.read((view) => queryBoard(view, "teams", readFilters("teams", params)));
const story = (to) => site.read((view) => querySeasonStory(view, to));
const winnerOf = (game) => (game.homeScore > game.awayScore ? game.home : game.away);

beforeAll(async () => {
  site = await publishSmallLeague();
  [regular, playoffs] = ["regular", "playoffs"].map((type) =>
    site.games.filter((game) => game.season === 2020 && game.type === type),
  );
  const rounds = [{ name: "Final", venues: "HHAAHAH" }];
  const format = oneTable("ALD BRK CDF DUN", {
    gamesPerTeam: 12,
    playoffs: { within: "league", places: 2, rounds },
  });
  const { home, away } = site.games.at(-1);
  opener = {
    id: 1,
    season: 2022,
    type: "regular",
    date: "2022-10-10",
    startTime: null,
    home,
    away,
    status: "scheduled",
  };
  const postponed = { ...opener, id: 2, date: "2022-10-09", status: "postponed" };
  const plans = new Map([
    [2020, { fixtures: [], format }],
    [2022, { fixtures: [opener, postponed], format: null }],
  ]);
  await writeTransaction(site.db, (tx) => replaceSeasonPlans(tx, "demo", plans));
  for (const dataset of [forecasts, odds]) await runDataset(site.context, LEAGUES.demo, dataset);
});
afterAll(() => site.drop());

test("the table to a day counts that day's games, and pairs the teams in a playoff place", async () => {
  const { date } = regular[9];
  const rows = await table({ to: date });
  expect(rows.reduce((sum, { gp }) => sum + gp, 0)).toBe(
    2 * regular.filter((game) => game.date <= date).length,
  );
  expect(rows.map((row) => [row.season, row.league_rank, row.first_round_opponent])).toEqual([
    ["2020-21", 1, rows[1].team],
    ["2020-21", 2, rows[0].team],
    ["2020-21", 3, null],
    ["2020-21", 4, null],
  ]);
  await expect(table({ season: 2010 })).rejects.toThrow("these do: 2020-21, 2021-22, 2022-23");
});

test("the teams board parts ties as the table does, and ranks the playoffs by wins", async () => {
  let ties = 0;
  for (const { date: to } of regular.slice(2, 12)) {
    const rows = await table({ to });
    ties += rows.length - new Set(rows.map(({ points }) => points)).size;
    const ranked = (await board({ preset: "standings", to })).rows.map(({ id, rank }) => [id, rank]);
    expect(ranked).toEqual(rows.map((row) => [row.team_id, row.league_rank]));
  }
  expect(ties).toBeGreaterThan(0);
  const { columns, filters, rows } = await board({
    preset: "standings",
    type: "playoffs",
    season: "2020-21",
  });
  expect([filters.sort, rows[0].id, rows[1].rank]).toEqual(["wins", winnerOf(playoffs.at(-1)).id, 2]);
  expect(columns.map(({ id }) => id)).not.toContain("standings_points");
});

test("the front page tells the race, then the playoffs, then how it ended", async () => {
  const race = await story(regular[9].date);
  expect([race.stage, race.series, race.races[0].inAbove]).toEqual(["regular", [], 2]);
  expect(race.headline).toMatch(/ are the title favourites, at \d+%$/);
  expect(race.races[0].teams.reduce((sum, { chance }) => sum + chance.value, 0)).toBeCloseTo(2, 2);

  const { stage, series } = await story(playoffs[1].date);
  expect([stage, series.length, series[0].isOver]).toEqual(["playoffs", 1, false]);
  expect(series[0].sides[0].wins + series[0].sides[1].wins).toBe(2);

  const { place, name } = winnerOf(playoffs.at(-1));
  expect(await story("2021-08-01")).toMatchObject({
    stage: "ended",
    headline: `${place} ${name} are the 2020-21 champions`,
    summary: expect.stringContaining(`4–${playoffs.length - 4} in the final`),
  });
});

test("a season whose format does not fit its teams still has a leader", async () => {
  const { stage, headline, races } = await story("2021-12-01");
  expect([stage, races[0].inAbove, races[0].teams.length]).toEqual(["regular", null, 4]);
  expect(headline).toContain(`${races[0].teams[0].team.name} lead the league`);
});

test("the next games have chances and no results, and skip a postponed game", async () => {
  const next = (to) => site.read((view) => queryNextGames(view, to));
  const forecast = { result: null, homeWin: expect.any(Number) };
  expect(await next()).toMatchObject([{ id: opener.id, ...forecast }]);
  const to = regular[9].date;
  const { date } = regular.find((game) => game.date > to);
  expect(await next(to)).toMatchObject(
    regular.filter((game) => game.date === date).map(({ id }) => ({ id, ...forecast })),
  );
});

test("a past day's front page knows nothing later", async () => {
  const { date } = regular[9];
  const { games, points, model } = await site.read((view) => queryOverview(view, date));
  expect([games[0].date, points.coverage.lastDate, model]).toEqual([date, date, null]);
});
