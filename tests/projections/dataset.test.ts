import { sql } from "drizzle-orm";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readRatedLeagueSeason } from "#lib/db/projections/league-seasons.ts";
import {
  queryComparables,
  queryPlayerProjections,
  queryProjectedSeasons,
  queryProjections,
} from "#lib/db/projections/queries.ts";
import { queryValueCard } from "#lib/db/ratings/value-card.ts";
import { queryWarHistory } from "#lib/db/ratings/war.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { warOf } from "#lib/ratings/projections/league-season.ts";
import { projections as table } from "#lib/site/tables/projections.ts";
import { runRatings } from "#tests/support/datasets.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";
import { projections } from "#workers/datasets/projections.ts";
import { runDataset } from "#workers/datasets/run.ts";
import { exportSeasonTable } from "#workers/exports/exporter.ts";
import { publishLeague } from "#workers/publish/publish.ts";

let site: Awaited<ReturnType<typeof publishSmallLeague>>;

async function project() {
  await runRatings(site.context);
  await runDataset(site.context, LEAGUES.demo, projections);
}

async function exported(options) {
  const { columns, batches } = await site.read((view) => exportSeasonTable(table)(view, options));
  return batches[0].map((row) => Object.fromEntries(columns.map(({ name }, at) => [name, row[at]])));
}

async function truncateAfter(date) {
  await site.db.execute(sql`delete from games where date > ${date}`);
  await publishLeague(site.context, LEAGUES.demo);
  await project();
}

beforeAll(async () => {
  site = await publishSmallLeague();
});
afterAll(() => site.drop());

test("the table is empty until the seasons have been rated", async () => {
  await runDataset(site.context, LEAGUES.demo, projections);
  expect(await exported({})).toEqual([]);
  await project();
});

test("a season's lines agree with its games", async () => {
  const games = site.games.filter(({ season, type }) => season === 2021 && type === "regular");
  const season = await site.read((view) => readRatedLeagueSeason(view, 2021));
  expect(season).toMatchObject({ teamGames: 12, progress: 1 });
  const own = games.filter(({ roster }) => roster.some(({ playerId }) => playerId === site.traded));
  const goals = own
    .flatMap(({ events }) => events)
    .filter(({ type, playerId }) => type === "goal" && playerId === site.traded);
  const line = season.players.find(({ playerId }) => playerId === site.traded);
  const history = await site.read((view) => queryWarHistory(view, site.traded));
  expect(warOf(line.wins)).toBeCloseTo(history.at(-1).war, 5);
  expect(line.gamesByTeam).toHaveLength(2);
  expect(line.regular).toMatchObject({
    games: own.length,
    timedGames: own.filter(({ shiftSource }) => shiftSource !== "none").length,
    goals: goals.length,
  });
});

test("the export names the season projected, and by default the one after the latest", async () => {
  const rows = await exported({});
  expect(new Set(rows.map(({ season }) => season))).toEqual(new Set(["2022-23"]));
  expect(new Set(rows.map(({ player_id }) => player_id)).size).toBe(rows.length);
  for (const row of rows) {
    expect(table.row.parse(row)).toEqual(row);
    expect(row.gp).toBeLessThan(row.team_games);
    for (const stat of row.position === "G" ? ["war"] : ["goals", "assists", "points", "war"]) {
      expect(row[`${stat}_low`]).toBeLessThanOrEqual(row[stat]);
      expect(row[`${stat}_high`]).toBeGreaterThanOrEqual(row[stat]);
    }
  }
  expect(rows.find(({ position }) => position === "G")).toMatchObject({
    points: null,
    toi: expect.any(Number),
  });
  await expect(exported({ season: "2020-21" })).rejects.toThrow(
    "2020-21 is not projected; these are: 2021-22, 2022-23",
  );
  await expect(exported({ horizon: "rest" })).rejects.toThrow("only while a regular season is being played");
});

test("comparables come from before the season in view", async () => {
  const found = await site.read((view) => queryComparables(view, site.traded, 2021));
  expect(found.map(({ season }) => season)).toEqual([2020, 2020, 2020, 2020, 2020]);
  expect(await site.read((view) => queryComparables(view, site.traded, 2020))).toEqual([]);
});

test("a card has no projection on a day before the playoff games that it was made from", async () => {
  const cardOn = (to) =>
    site.read((view) => queryValueCard(view, { id: site.traded, birthDate: null }, { season: 2021, to }));
  const during = await cardOn(site.games.findLast(({ type }) => type === "regular").date);
  expect(during.standsAt).toBeNull();
  expect(during.next).toBeUndefined();
  expect((await cardOn(site.games.at(-1).date)).next.target).toBe(2022);
});

test("truncating the archive changes no earlier projection, and leaves a rest of the season to project", async () => {
  // The games removed include the league's trade, which gives two players other birth dates and names.
  const earlier = async () =>
    (await site.read((view) => queryProjections(view, 2021, "season"))).map(
      ({ name, ...figures }) => figures,
    );
  const before = await earlier();
  expect(before.length).toBeGreaterThan(70);
  const second = site.games.filter(({ season }) => season === 2021);

  await truncateAfter(second[10].date);
  expect(await earlier()).toEqual(before);
  expect(await site.read(queryProjectedSeasons)).toEqual([
    { target: 2021, horizon: "rest" },
    { target: 2021, horizon: "season" },
    { target: 2022, horizon: "season" },
  ]);
  const { next, rest } = await site.read((view) => queryPlayerProjections(view, site.traded, 2021));
  const played = second.filter(
    ({ date, home, away }) => date <= second[10].date && [home.id, away.id].includes(rest.teamId),
  );
  expect(rest.teamGames).toBe(next.teamGames - played.length);

  await truncateAfter(site.games.findLast(({ season }) => season === 2020).date);
  expect(await earlier()).toEqual(before);
});
