import { join } from "node:path";
import { sql } from "drizzle-orm";
import { integer, pgTable, smallint } from "drizzle-orm/pg-core";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { findPublished } from "#lib/db/published.ts";
import { recipeOf } from "#lib/db/snapshots/recipe.ts";
import { listSnapshots } from "#lib/db/snapshots/write.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { STORED_SUMS } from "#lib/totals/sums.ts";
import { dataStudy } from "#lib/validation/data-quality.ts";
import { shippedRelease } from "#lib/walk/release.ts";
import { publishedModel } from "#lib/xg/published.ts";
import { apiAt } from "#tests/support/api.ts";
import { cloneSite } from "#tests/support/database.ts";
import { runRatings, runStudies } from "#tests/support/datasets.ts";
import { shortenSchedule } from "#tests/support/published-state.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";
import { defineDataset, inDependencyOrder } from "#workers/datasets/dataset.ts";
import { runDataset } from "#workers/datasets/run.ts";
import { writeSimulatedArchive } from "#workers/ingest/demo.ts";
import { importFiles } from "#workers/ingest/import-files.ts";
import { publishLeague, publishRebuild } from "#workers/publish/publish.ts";
import { currentRelease, nextRelease, previousRelease } from "#workers/releases.ts";

vi.mock("#lib/xg/published.ts", { spy: true });

const league = LEAGUES.demo;
let site;
const rowsOf = async (query) => (await site.db.execute(query)).rows;
const dropLastDay = () => site.db.execute("delete from games where date = (select max(date) from games)");

const GAMES = 12;

/** One short season, published with its ratings and one study, so that a rebuild is quick. */
const publishTinyLeague = () =>
  cloneSite("tiny_league", async ({ home, context }) => {
    await shortenSchedule(home);
    const options = { firstSeason: 2020, seasons: 1, teams: 4, games: GAMES, playoffs: false };
    await writeSimulatedArchive(join(home, "files"), options);
    await importFiles(context, [join(home, "files")]);
    await publishLeague(context, league);
    await computeBoth(context);
  });

async function computeBoth(context = site.context) {
  await runRatings(context);
  await runStudies(context, league, [dataStudy]);
}

function withSite(create = publishTinyLeague) {
  beforeEach(async () => {
    site = await create();
  });
  afterEach(() => site.drop());
}

// The recipe in docs/contributing.md: a table, a declaration, and a place in the list.
const seasonGoals = pgTable("season_goals", {
  snapshotId: integer().notNull(),
  season: smallint().notNull(),
  goals: integer().notNull(),
});
const goals = defineDataset({
  id: "goals",
  label: "Counting goals",
  version: 1,
  per: "season",
  tables: { seasonGoals },
  async *compute({ games, due }) {
    for (const season of due) {
      const scores = games.filter((game) => game.season === season).map((g) => g.homeScore + g.awayScore);
      yield { seasonGoals: [{ goals: scores.reduce((a, b) => a + b) }] };
    }
  },
});
const reader = (id, ...reads) => ({
  ...goals,
  id,
  reads,
  per: "snapshot",
  tables: {},
  async *compute() {
    yield {};
  },
});

test("datasets are ordered by what they and their members read", () => {
  const ids = (...datasets) => inDependencyOrder(datasets).map(({ id }) => id);
  const family = { ...reader("family"), members: { list: [{ id: "one", reads: ["b", "peers"] }] } };
  expect(ids(family, reader("b", "a"), reader("a"))).toEqual(["a", "b", "family"]);
  expect(() => ids(reader("a", "typo"))).toThrow("a reads typo, which is not a dataset");
  expect(() => ids(reader("a", "b"), reader("b", "a"))).toThrow("read each other: a, b, a");
});

describe("a new dataset", () => {
  withSite(publishSmallLeague);
  const run = async (dataset) =>
    (await runDataset(site.context, league, dataset)).map(({ season }) => season);
  const expectGoalsOfGames = async () =>
    expect(await rowsOf("select * from season_goals order by 1, 2")).toEqual(
      await rowsOf(
        "select snapshot_id, season, sum(home_score + away_score)::int as goals from scored_games group by 1, 2 order by 1, 2",
      ),
    );
  beforeEach(() =>
    site.db.execute("create table season_goals (snapshot_id int, season smallint, goals int)"),
  );

  test("is computed once, then only where its games, its version or what it reads have changed", async () => {
    const total = reader("total", "goals");
    const runBoth = async (first = goals) => [await run(first), (await run(total)).length];
    expect(await runBoth()).toEqual([[2020, 2021], 1]);
    expect(await runBoth()).toEqual([[], 0]);
    await dropLastDay();
    await publishLeague(site.context, league);
    expect(await runBoth()).toEqual([[2021], 1]);
    await expectGoalsOfGames();
    expect(await runBoth({ ...goals, version: 2 })).toEqual([[2020, 2021], 1]);
    await expectGoalsOfGames();
  });

  test("keeps the seasons that it finished before a failure, and loses a season that is gone", async () => {
    const halfway = { ...goals, compute: (inputs) => goals.compute({ ...inputs, due: [2020] }) };
    await expect(run(halfway)).rejects.toThrow("fewer parts than were due");
    expect(await run(goals)).toEqual([2021]);
    await site.db.execute("delete from games where season = 2021");
    await publishLeague(site.context, league);
    await run(goals);
    await expectGoalsOfGames();
  });
});

describe("keys", () => {
  withSite();
  const fits = () => rowsOf("select key, md5(artifact) from fits order by key");

  /** Publishes, and fails if that fits anything. */
  async function publishWithStoredFits(edited = league) {
    const before = await fits();
    const { score } = publishedModel(shippedRelease(league).model);
    vi.mocked(publishedModel).mockReturnValue({ score, fit: () => expect.unreachable("a fit was repeated") });
    const { gamesScored } = await publishLeague(site.context, edited).finally(
      vi.mocked(publishedModel).mockReset,
    );
    expect(gamesScored).toBe(GAMES);
    expect(await fits()).toEqual(before);
  }

  test("do not depend on the order of an object's fields", () => {
    const reversed = (object) => Object.fromEntries(Object.entries(object).reverse());
    const release = shippedRelease(league);
    expect(recipeOf(reversed(league), reversed(release))).toBe(recipeOf(league, release));
  });

  test("cover the league: editing its points rebuilds the standings and the datasets, and fits nothing", async () => {
    const standings = async () =>
      (
        await rowsOf(`select sum(standings_points)::int as points, sum(regulation_wins)::int as wins
          from team_seasons join published_snapshots using (snapshot_id) where strength = 'all' and type = 'regular'`)
      )[0];
    const { points, wins } = await standings();
    const edited = { ...league, points: { ...league.points, regulationWin: 3 } };
    expect(await runRatings(site.context, edited)).toEqual([]);
    await publishWithStoredFits(edited);
    expect(await runRatings(site.context, edited)).toEqual([2020]);
    await runStudies(site.context, edited, [dataStudy]);
    await publishRebuild(site.context, edited);
    expect(await standings()).toEqual({ points: points + wins, wins });
  });

  test("cover the stored sums: a snapshot from before a new one is rebuilt, and nothing is fitted", async () => {
    const hits = () => rowsOf("select sum(hits)::int as hits from team_seasons");
    const wanted = await hits();
    const release = await currentRelease(site.home, league);
    const { counts } = STORED_SUMS.teams;
    Object.assign(STORED_SUMS.teams, { counts: counts.filter((sum) => sum !== "hits") });
    await site.db.execute(sql`update snapshots set recipe = ${recipeOf(league, release)}`);
    Object.assign(STORED_SUMS.teams, { counts });
    await site.db.execute("update team_seasons set hits = default");
    await publishWithStoredFits();
    await computeBoth();
    await publishRebuild(site.context, league);
    expect(wanted[0].hits).toBeGreaterThan(0);
    expect(await hits()).toEqual(wanted);
  });
});

describe("through a rebuild, readers keep the last whole state", () => {
  withSite();
  const ROUTES = ["/ratings", "/lines", "/studies/data/coverage"];
  const published = () => findPublished(site.db, league.id).then(({ releaseName }) => releaseName);
  const kept = async () => (await listSnapshots(site.db, league.id)).map(({ releaseName }) => releaseName);
  const refit = async () =>
    publishLeague(site.context, league, nextRelease(await currentRelease(site.home, league)));

  const statusOf = async (route) => (await apiAt("/demo").get(route)).status;
  async function expectServed(release) {
    await publishRebuild(site.context, league);
    expect(await published()).toBe(release);
    for (const route of ROUTES) {
      expect(await statusOf(route), route).toBe(200);
    }
  }

  beforeEach(() => {
    vi.stubEnv("DATABASE_URL", site.url);
  });

  test("until the next has every dataset that they had, through a failure, a night and another refit", async () => {
    await refit();
    await expectServed("xg-1");
    await runRatings(site.context);
    const failing = { ...dataStudy, run: () => Promise.reject(new Error("no good")) };
    await expect(runStudies(site.context, league, [failing])).rejects.toThrow("no good");
    await expectServed("xg-1");

    await dropLastDay();
    await publishLeague(site.context, league);
    await refit();
    expect(await kept()).toEqual(["xg-3", "xg-2", "xg-1"]);
    await expectServed("xg-1");
    await computeBoth();
    await expectServed("xg-3");
    expect(await kept()).toEqual(["xg-3", "xg-2"]);
  });

  test("and the next publishing moves them, if the job that made it whole was killed first", async () => {
    await refit();
    await computeBoth();
    expect(await published()).toBe("xg-1");
    await publishLeague(site.context, league);
    expect(await published()).toBe("xg-2");
  });

  test("but for a study whose stored report is of an earlier version, which asks them to try again", async () => {
    await site.db.execute("update studies set version = 0");
    expect(await statusOf(ROUTES[2])).toBe(503);
  });

  test("when a rollback abandons it, or returns to a release that has games to catch up on", async () => {
    const rollBack = () => publishLeague(site.context, league, previousRelease);
    await refit();
    await rollBack();
    await computeBoth();
    await expectServed("xg-1");

    await refit();
    await dropLastDay();
    await publishLeague(site.context, league);
    await computeBoth();
    await expectServed("xg-3");
    await rollBack();
    await expectServed("xg-3");
    await computeBoth();
    await expectServed("xg-1");
  });
});
