import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { migrate } from "#lib/db/migrate.ts";
import { archiveRoot, listArchive } from "#lib/feeds/archive.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { runCli } from "#tests/support/cli.ts";
import { cloneSite, createTestDatabase } from "#tests/support/database.ts";
import { migrateThrough, thawHome } from "#tests/support/frozen-home.ts";
import { publishedState, shortenSchedule } from "#tests/support/published-state.ts";
import { writeSimulatedArchive } from "#workers/ingest/demo.ts";
import { importFiles } from "#workers/ingest/import-files.ts";
import { removeLeague } from "#workers/ingest/remove-league.ts";
import { publishLeague } from "#workers/publish/publish.ts";
import { perform } from "#workers/queue/perform.ts";
import { enqueue, migrateQueue } from "#workers/queue/queue.ts";

const { demo } = LEAGUES;

async function fill({ home, context }) {
  const files = join(home, "files");
  await writeSimulatedArchive(files, { seasons: 1, teams: 4, games: 4, playoffs: false, seed: 1 });
  for (const league of ["demo", "nhl"])
    writeFileSync(
      join(files, `${league}.csv`),
      `source,league,season,strength,team,xgf\nNotes,${league},2020-21,all,TOR,3\n`,
    );
  expect((await importFiles(context, [files])).setAside).toEqual([]);
  await shortenSchedule(home);
  await publishLeague(context, demo);
}

async function demoSite() {
  const site = await cloneSite("league_to_remove", fill);
  onTestFinished(site.drop);
  return site;
}

const remove = (site, ...flags) => runCli(["remove", "--league", "demo", ...flags], site.env);

/** The number of rows in each table that has any. */
async function rowCounts({ db }) {
  const counts = {};
  for (const { name } of (
    await db.execute("select tablename as name from pg_tables where schemaname = 'public'")
  ).rows) {
    const [{ count }] = (await db.execute(`select count(*)::int from ${name}`)).rows;
    if (count > 0) counts[name] = count;
  }
  return counts;
}

test("without --yes, or with games that the archive lacks, it says what would go and changes nothing", async () => {
  const site = await demoSite();
  const before = await rowCounts(site);
  const asked = await remove(site);
  expect(asked.code).toBe(1);
  expect(asked.stdout).toMatch(/database: 4 Demo.* games.*archive\/demo\n.*releases\/demo\n.*peers\/demo\./s);
  expect(asked.stderr).toContain("add --yes");

  rmSync(listArchive(archiveRoot(site.home)).find(({ part }) => part === "pbp.json").path);
  const refused = await remove(site, "--yes");
  expect(refused.code).toBe(1);
  expect(refused.stderr).toContain("could not bring back 1 game");
  expect(await rowCounts(site)).toEqual(before);
  expect(existsSync(join(site.home, "removed"))).toBe(false);
  expect((await remove(site, "--yes", "--discard-unarchived")).code).toBe(0);
});

test("a league goes from every table, new ones too, stays gone after a restart, and can be brought back", async () => {
  const site = await demoSite();
  const published = await publishedState(site.db);
  await site.db.execute(`
    create table by_snapshot (snapshot_id integer references snapshots);
    insert into by_snapshot select id from snapshots;
    create table by_league (league text);
    insert into by_league values ('demo'), ('nhl');
    create view of_leagues as select distinct league from games`);
  await migrateQueue(site.db);
  for (const league of ["demo", "nhl"]) await enqueue(site.db, { task: "publish", league });

  expect((await remove(site, "--yes")).code).toBe(0);
  expect(await rowCounts(site)).toEqual({ archive_check: 1, by_league: 1, peer_tables: 1 });
  expect((await site.db.execute("select queue_name from graphile_worker.jobs")).rows).toEqual([
    { queue_name: "publish nhl" },
  ]);
  expect(await perform(site.context, { task: "catch-up", demo: true })).toEqual([]);
  await importFiles(site.context, [archiveRoot(site.home)]);
  expect(await rowCounts(site)).toEqual({ archive_check: 1, by_league: 1, peer_tables: 1 });

  const kept = join(site.home, "removed", readdirSync(join(site.home, "removed"))[0]);
  cpSync(join(kept, "releases"), join(site.home, "releases"), { recursive: true });
  await importFiles(site.context, [join(kept, "archive")]);
  await publishLeague(site.context, demo);
  expect(await publishedState(site.db)).toEqual(published);
  expect((await rowCounts(site)).peer_tables).toBe(2);
});

test("another league keeps all that it has", async () => {
  const site = await createTestDatabase((db) => migrateThrough(db, 4));
  onTestFinished(site.drop);
  await thawHome("0.2.0", site);
  await migrate(site.db);
  const nhlFiles = () => listArchive(archiveRoot(site.home)).filter(({ league }) => league === "nhl");
  const before = [await publishedState(site.db, LEAGUES.nhl), nhlFiles()];
  await removeLeague(site, "demo", join(site.home, "removed"));
  expect([await publishedState(site.db, LEAGUES.nhl), nhlFiles()]).toEqual(before);
  expect((await site.db.execute("select distinct league from games")).rows).toEqual([{ league: "nhl" }]);
});

test("a removed league is not fetched unasked until it has files again", async () => {
  const site = await createTestDatabase();
  onTestFinished(site.drop);
  const fetched = async () =>
    (await perform(site.context, { task: "feeds", seasons: [] })).map(({ league }) => league);
  await removeLeague(site, "pwhl", join(site.home, "removed"));
  expect(await fetched()).toEqual(["nhl"]);
  mkdirSync(join(archiveRoot(site.home), "pwhl"));
  expect(await fetched()).toEqual(["nhl", "pwhl"]);
});
