import { group, sum } from "d3-array";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { querySchedule } from "#lib/db/fixtures/queries.ts";
import { replaceSeasonPlans } from "#lib/db/fixtures/write.ts";
import { queryOdds, queryOddsHistory, queryStakes, readStoredDays } from "#lib/db/odds/queries.ts";
import { writeTransaction } from "#lib/db/transaction.ts";
import { simulateSeason } from "#lib/forecasts/season/simulate.ts";
import { addDays, dayNumber } from "#lib/hockey/days.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { odds as table } from "#lib/site/tables/odds.ts";
import { oneTable } from "#tests/standings/support.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";
import { forecasts } from "#workers/datasets/forecasts.ts";
import { odds } from "#workers/datasets/odds.ts";
import { runDataset } from "#workers/datasets/run.ts";
import { publishLeague } from "#workers/publish/publish.ts";

vi.mock("#lib/forecasts/season/simulate.ts", { spy: true });

let site;
let games;
const stored = async () =>
  (await site.read((view) => readStoredDays(view, 2021)))
    .map(({ snapshotId, ...day }) => day)
    .sort((a, b) => a.date.localeCompare(b.date));
const exported = async (filters) =>
  (await site.read((view) => table.read(view, table.filters.parse(filters)))).rows;

/** Returns how many days were simulated. */
async function run() {
  simulateSeason.mockClear();
  for (const dataset of [forecasts, odds]) await runDataset(site.context, LEAGUES.demo, dataset);
  return simulateSeason.mock.calls.length;
}

beforeAll(async () => {
  site = await publishSmallLeague();
  expect(await exported({})).toEqual([]);
  const schedule = await site.read((view) => querySchedule(view, 2021));
  games = schedule.games;
  const format = oneTable(schedule.teams.map(({ abbrev }) => abbrev).join(" "), {
    gamesPerTeam: 12,
    playoffs: { within: "league", places: 2, rounds: [{ name: "Final", venues: "HHAAHAH" }] },
  });
  const fixtures = games.map(({ result, ...fixture }) => fixture);
  await writeTransaction(site.db, (tx) =>
    replaceSeasonPlans(tx, "demo", new Map([[2021, { fixtures, format }]])),
  );
  await run();
});
afterAll(() => site.drop());

test("the export has every team on every day, and the chances add up to the places", async () => {
  const days = group(await exported({}), ({ date }) => date);
  expect(days.size).toBe(dayNumber(games.at(-1).date) - dayNumber(games[0].date) + 2);
  for (const rows of days.values()) {
    expect(rows).toHaveLength(4);
    expect(sum(rows, ({ playoffs }) => playoffs)).toBeCloseTo(2, 9);
    expect(sum(rows, ({ title }) => title)).toBeCloseTo(1, 9);
  }
  expect([...days.values()].at(-1).map(({ title }) => title)).toContain(1);
});

test("a season whose teams fit no format has points alone", async () => {
  const [last] = (await exported({ to: "2021-08-01" })).slice(-1);
  expect(last).toMatchObject({
    season: "2020-21",
    playoffs: null,
    title: null,
    gp: 12,
    points: last.points_now,
  });
});

test("the export follows its filters, and refuses a day or a season that is not there", async () => {
  const { date } = games[5];
  expect(await exported({ from: date, to: date, team: "new" })).toMatchObject([{ date, team: "NEW" }]);
  await expect(exported({ season: "1999" })).rejects.toThrow("1999-00 has no Demo games");
  await expect(exported({ season: "2021", to: "2021-01-01" })).rejects.toThrow("the eve of 2021-22");
});

test("one team's history is its part of everyone's", async () => {
  const { id } = games[0].home;
  const history = (teamId) => site.read((view) => queryOddsHistory(view, 2021, games[9].date, teamId));
  const own = (await history()).map(({ date, teams }) => ({
    date,
    teams: teams.filter(({ teamId }) => teamId === id),
  }));
  expect(await history(id)).toEqual(own);
});

test("a game's stakes are those of its morning", async () => {
  const { id, date, home } = games[10];
  const morning = await site.read((view) => queryOdds(view, 2021, addDays(date, -1)));
  const stakes = await site.read((view) => queryStakes(view, { gameId: id, season: 2021, date }));
  const [chance] = morning.teams.find(({ teamId }) => teamId === home.id).stages;
  expect(stakes.home.ifWin).toBeGreaterThan(chance);
  expect(stakes.home.ifLoss).toBeLessThan(chance);
});

test("later games can become fixtures without changing earlier odds, and a night simulates only itself", async () => {
  const whole = await stored();
  // Before the small league's trade, whose games give two players other birth dates.
  const [today, tomorrow] = whole.slice(12).map(({ date }) => date);
  await site.db.execute(`create table kept as select * from games where date = '${tomorrow}'`);
  await site.db.execute(`delete from games where date > '${today}'`);
  await site.db.execute("delete from odds_days where season = 2021");
  await publishLeague(site.context, LEAGUES.demo);
  expect(await run()).toBe(13);
  expect(await stored()).toEqual(whole.slice(0, 13));

  await site.db.execute("insert into games overriding system value select * from kept");
  await publishLeague(site.context, LEAGUES.demo);
  expect(await run()).toBe(1);
  expect(await stored()).toEqual(whole.slice(0, 14));
});
