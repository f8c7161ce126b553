import { join } from "node:path";
import { getTableName, sql } from "drizzle-orm";

import { afterEach, expect, test, vi } from "vitest";
import { listGamesToScore } from "#lib/db/snapshots/play-order.ts";
import { readTransaction } from "#lib/db/transaction.ts";
import { archiveRoot } from "#lib/feeds/archive.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { cloneSite } from "#tests/support/database.ts";
import { publishedState, shortenSchedule } from "#tests/support/published-state.ts";
import { DATASETS } from "#workers/datasets/registry.ts";
import { writeSimulatedArchive } from "#workers/ingest/demo.ts";
import { importFiles } from "#workers/ingest/import-files.ts";
import { walkGames } from "#workers/publish/walk-games.ts";
import { walkOnThread } from "#workers/publish/walk-thread.ts";
import { FOLLOW_UPS, followUpJobs } from "#workers/queue/follow-ups.ts";
import { jobsBefore } from "#workers/queue/job.ts";
import { enqueue, isAnyUnderWay, migrateQueue } from "#workers/queue/queue.ts";
import { nextJob, runToEnd } from "#workers/queue/run-to-end.ts";
import { usualRelease } from "#workers/releases.ts";

const publish = { task: "publish", league: "demo" };
const followUp = (id, league = "demo") => followUpJobs(league).find((job) => job.id === id);
const sites = [];

async function importedSite() {
  const site = await cloneSite("lanes", async ({ home, context }) => {
    const folder = join(archiveRoot(home), "demo");
    await shortenSchedule(home);
    await writeSimulatedArchive(folder, { firstSeason: 2020, seasons: 2, teams: 4, games: 12 });
    await importFiles(context, [folder]);
  });
  sites.push(site);
  vi.stubEnv("SLOTLINE_HOME", site.home);
  vi.stubEnv("LOG_LEVEL", "error");
  return site;
}

afterEach(async () => {
  vi.unstubAllEnvs();
  await Promise.all(sites.splice(0).map((site) => site.drop()));
});

async function datasetState(db) {
  const state = {};
  const tables = DATASETS.flatMap(({ withGames, tables }) => (withGames ? [] : Object.values(tables)));
  for (const name of [...tables.map(getTableName), "dataset_parts"]) {
    const { rows } = await db.execute(sql`
      select count(*)::int, md5(string_agg(line, '' order by line))
      from (select (to_jsonb(t) - 'computed_at')::text as line from ${sql.identifier(name)} t) lines`);
    state[name] = rows[0];
  }
  return state;
}

test("forecasts come first; then a job waits only for what it reads, in its own league", () => {
  const [forecasts, ...rest] = FOLLOW_UPS.map(({ id }) => followUp(id));
  expect(nextJob([...rest, forecasts], [])).toEqual(followUp("forecasts"));
  expect(nextJob(rest, [forecasts])).toBeUndefined();
  expect(nextJob([...rest, followUp("odds", "nhl")], [forecasts])).toEqual(followUp("odds", "nhl"));
  const pending = ["projections", "studies", "rivals"].map((id) => followUp(id));
  expect(nextJob(pending, [followUp("ratings")])).toEqual(followUp("rivals"));
  expect(nextJob([followUp("studies")], [followUp("rivals")])).toBeUndefined();
  const early = followUp("early-studies");
  expect(nextJob([early], [followUp("rivals"), followUp("ratings")])).toEqual(early);
  expect(nextJob([publish], [publish])).toBeUndefined();
});

test("three lanes store what one does, and run each job once", { timeout: 600_000 }, async () => {
  const states = [];
  for (const lanes of [1, 3]) {
    const site = await importedSite();
    await runToEnd(site, [publish], lanes);
    const { rows } = await site.db.execute("select job from job_runs order by job");
    expect(rows.map(({ job }) => job)).toEqual(["publish", ...FOLLOW_UPS.map(({ id }) => id)].sort());
    states.push({ ...(await publishedState(site.db)), ...(await datasetState(site.db)) });
  }
  expect(states[0].skater_ratings.count).toBeGreaterThan(0);
  expect(states[1]).toEqual(states[0]);
});

async function firstRoute({ db, home }) {
  const league = LEAGUES.demo;
  const { release } = await usualRelease(home, league);
  return { league, release, snapshotId: 0, from: null, games: await listGamesToScore(db, league.id, null) };
}

function walkWith(walk, { db }, route, beforeWalking) {
  return readTransaction(db, async (source) => {
    await source.execute("select 1");
    await beforeWalking?.();
    const days = [];
    for await (const day of walk(db, source, route)) days.push(day);
    return days;
  });
}

test("a walk on a thread gives the same days, of the games as they were when it was asked for", async () => {
  const site = await importedSite();
  const route = await firstRoute(site);
  const here = await walkWith(walkGames, site, route);
  expect(here.filter(({ newSegment }) => newSegment).length).toBeGreaterThan(1);
  const forget = () => site.db.execute("delete from games; delete from fits");
  expect(await walkWith(walkOnThread, site, route, forget)).toEqual(here);
});

test("a walk that fails on its thread fails, and does not merely end", async () => {
  const site = await importedSite();
  await site.db.execute("alter table fits add constraint refuse check (false) not valid");
  await expect(walkWith(walkOnThread, site, await firstRoute(site))).rejects.toThrow(/"fits" violates/);
});

test("a failure on another thread is told in its own words", { timeout: 600_000 }, async () => {
  const site = await importedSite();
  await site.db.execute("alter table snapshots add constraint refuse check (false) not valid");
  // The first job takes this thread.
  await expect(runToEnd(site, [{ ...publish, league: "nhl" }, publish], 2)).rejects.toThrow(
    /^new row for relation "snapshots" violates/,
  );
});

test("in the worker's queue a job waits for its sources, but not for one that has failed", async () => {
  const { db } = await importedSite();
  await migrateQueue(db);
  const waits = (id) => isAnyUnderWay(db, jobsBefore(followUp(id)));
  await enqueue(db, followUp("ratings"), 60);
  expect([await waits("studies"), await waits("rivals")]).toEqual([true, false]);
  await db.execute(
    "select graphile_worker.reschedule_jobs(array(select id from graphile_worker.jobs), attempts => 1)",
  );
  expect(await waits("studies")).toBe(false);
});
