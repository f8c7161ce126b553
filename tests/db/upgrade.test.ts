import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { migrate } from "#lib/db/migrate.ts";
import { archiveRoot } from "#lib/feeds/archive.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { releaseSchema, shippedRelease } from "#lib/walk/release.ts";
import { runCli, startCli, untilJobsAreDone } from "#tests/support/cli.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { digestOfMigrations, migrateThrough, thawHome } from "#tests/support/frozen-home.ts";
import { publishedState } from "#tests/support/published-state.ts";
import { isQuickRun } from "#tests/support/quick-run.ts";
import { askEveryRoute, readEveryPage } from "#tests/support/whole-site.ts";
import { importFiles } from "#workers/ingest/import-files.ts";
import { publishLeague } from "#workers/publish/publish.ts";
import { runToEnd } from "#workers/queue/run-to-end.ts";

// A page that waits for a new dataset refreshes itself, which takes a router.
vi.mock("#components/layout/auto-refresh.tsx", () => ({ AutoRefresh: () => null }));

/** How many migrations each release had, and a digest of them: a released one must never change. */
const RELEASES = [
  { version: "0.1.0", migrations: 1, digest: "51322a155e7f6ea2be18737f72b85925a2d40581" },
  { version: "0.2.0", migrations: 4, digest: "501ff9cfb064a413f4e804eac862e760db2dd46f" },
  { version: "0.3.0", migrations: 21, digest: "493fcb2cd72583042c2c6681b7fbd581af407267" },
];
const FROZEN = readdirSync(new URL("homes", import.meta.url)).map((folder) =>
  RELEASES.find(({ version }) => version === folder),
);
/** In a frozen home, the NHL is on the release that was shipped, and the demo league on an edited one. */
const { nhl, demo } = LEAGUES;

const rowsOf = async ({ db }, query) => (await db.execute(query)).rows;

test.each(RELEASES)(
  "the migrations of $version are unchanged, and lead to today's schema",
  async (release) => {
    expect(digestOfMigrations(release.migrations)).toBe(release.digest);
    const [old, fresh] = [
      await createTestDatabase((db) => migrateThrough(db, release.migrations)),
      await createTestDatabase(),
    ];
    onTestFinished(old.drop);
    onTestFinished(fresh.drop);
    await migrate(old.db);
    const columns =
      "select table_name, column_name, data_type from information_schema.columns where table_schema = 'public' order by 1, 2";
    expect(await rowsOf(old, columns)).toEqual(await rowsOf(fresh, columns));
  },
);

describe.each(FROZEN)("a home written by $version", ({ version, migrations }) => {
  let site;
  let fresh;
  let env;
  let oldRelease;
  const releaseFiles = ({ id }) => readdirSync(join(site.home, "releases", id));
  const shipsNewRelease = () =>
    !isDeepStrictEqual(oldRelease, { ...shippedRelease(nhl), name: oldRelease.name });

  beforeAll(async () => {
    site = await createTestDatabase((db) => migrateThrough(db, migrations));
    await thawHome(version, site);
    await migrate(site.db);
    env = { ...site.env, LOG_LEVEL: "info" };
    for (const [name, value] of Object.entries({ ...env, LOG_LEVEL: "error" })) vi.stubEnv(name, value);
    oldRelease = releaseSchema.parse(
      JSON.parse(readFileSync(join(site.home, "releases/nhl", releaseFiles(nhl)[0]), "utf8")),
    );

    fresh = await createTestDatabase();
    cpSync(join(site.home, "releases/demo"), join(fresh.home, "releases/demo"), { recursive: true });
    expect((await importFiles(fresh.context, [archiveRoot(site.home)])).setAside).toEqual([]);
    for (const league of [nhl, demo]) await publishLeague(fresh.context, league);
  });

  afterAll(async () => {
    await site?.drop();
    await fresh?.drop();
  });

  /** A worker starts a process for each job, so a quick run does the same jobs in this one. */
  async function restart() {
    if (isQuickRun) return runToEnd(site, [{ task: "catch-up", demo: true }]);
    const worker = startCli(["worker"], env);
    await worker
      .until(() => worker.output.stderr.includes("The worker is running"))
      .then(() => untilJobsAreDone(worker, site.url))
      .finally(worker.stop);
  }

  /** `awaited` matches the routes that may have no rows yet. */
  async function expectEveryRouteToAnswer({ id }, awaited = /^$/) {
    const answers = await askEveryRoute(id);
    for (const [address, { status, data, error }] of Object.entries(answers)) {
      expect.soft(status, `${address}: ${JSON.stringify(error)}`).toBe(200);
      if (!/studies\/|lines/.test(address) && !awaited.test(address))
        expect.soft(data?.length, address).toBeGreaterThan(0);
    }
    return answers;
  }

  test("before any rebuild, the API serves what that release stored", async () => {
    const newDatasets = /\/(war|awards|forecasts|odds|projections)$/;
    await expectEveryRouteToAnswer(nhl, newDatasets);
    const answers = await expectEveryRouteToAnswer(demo, newDatasets);
    expect(answers["/demo/games"].data).toHaveLength(5);
    expect(answers["/demo/studies"].data.filter(({ state }) => state === "ready")).not.toEqual([]);
  });

  test("before any rebuild, every page draws it, with no number missing", async () => {
    const pages = Object.entries(await readEveryPage(demo.id));
    expect(pages.length).toBeGreaterThan(35);
    for (const [page, text] of pages)
      expect.soft(text.match(/.{0,60}(NaN|undefined|Infinity).{0,60}/g), page).toBeNull();
  });

  test("a restart publishes what a fresh import would, and moves only the untouched league to the shipped release", async () => {
    await restart();
    const games = "select league, id, source_hash, content_hash from games order by 1, 2";
    expect(await rowsOf(site, games)).toEqual(await rowsOf(fresh, games));
    const release = oldRelease.name.replace(/\d+/, (number) => Number(number) + (shipsNewRelease() ? 1 : 0));
    expect(releaseFiles(nhl).at(-1)).toBe(`${release}.json`);
    expect(await publishedState(site.db, nhl)).toEqual({ ...(await publishedState(fresh.db, nhl)), release });
    expect(releaseFiles(demo)).toEqual(["xg-1.json"]);
    expect(await publishedState(site.db, demo)).toEqual(await publishedState(fresh.db, demo));
    for (const league of [nhl, demo]) {
      const answers = await expectEveryRouteToAnswer(league);
      expect(answers[`/${league.id}/studies`].data.filter(({ state }) => state === "pending")).toEqual([]);
    }
  });

  test("rollback returns to the release that it had", async ({ skip }) => {
    skip(!shipsNewRelease(), "the shipped release is the one that it had");
    expect(await runCli(["rollback", "--league", "nhl"], env)).toMatchObject({
      code: 0,
      stdout: `NHL is now published under ${oldRelease.name}.\n`,
    });
    await publishLeague(fresh.context, nhl, async () => ({ release: oldRelease }));
    expect(await publishedState(site.db, nhl)).toEqual(await publishedState(fresh.db, nhl));
    expect(await publishLeague(site.context, nhl)).toEqual({ changed: false, gamesScored: 0 });
    await expectEveryRouteToAnswer(nhl);
  });
});
