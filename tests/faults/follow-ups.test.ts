import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { queryStatus } from "#lib/db/operations/status.ts";
import { archiveRoot } from "#lib/feeds/archive.ts";
import { runCli, startCli } from "#tests/support/cli.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { writeSimulatedArchive } from "#workers/ingest/demo.ts";

let site;

beforeEach(async () => {
  site = await createTestDatabase();
  const options = { firstSeason: 2020, seasons: 1, teams: 4, games: 8, playoffs: false };
  await writeSimulatedArchive(join(archiveRoot(site.home), "demo"), options);
  await site.db.execute("alter table rating_seasons add constraint refuse check (false) not valid");
});
afterEach(() => site.drop());

const latest = async (job) => (await queryStatus(site.db)).runs.find((run) => run.job === job);

test("when the ratings fail, an import runs each later follow-up once, and fails", async () => {
  expect((await runCli(["import", archiveRoot(site.home)], site.env)).code).toBe(1);
  const { rows } = await site.db.execute("select job, error is null as ok from job_runs order by started_at");
  expect(rows.slice(2)).toEqual([
    { job: "forecasts", ok: true },
    { job: "odds", ok: true },
    { job: "ratings", ok: false },
    { job: "projections", ok: true },
    { job: "rivals", ok: true },
    { job: "early-studies", ok: true },
    { job: "studies", ok: true },
    { job: "next-fit", ok: true },
  ]);
  expect((await queryStatus(site.db)).failures).toMatchObject([{ job: "ratings", league: "demo" }]);
});

test("a worker runs the later ones too, retries the ratings, and then redoes what reads them", async () => {
  const worker = startCli(["worker"], site.env);
  try {
    await worker.until(async () => (await latest("studies"))?.outcome === "succeeded");
    await worker.until(async () => (await latest("ratings")).outcome === "failed");
    await site.db.execute("alter table rating_seasons drop constraint refuse");
    // Spares the test the pause before the next attempt.
    await site.db.execute(
      "select graphile_worker.reschedule_jobs(array(select id from graphile_worker.jobs), now())",
    );
    await worker.until(async () => (await latest("ratings")).outcome === "succeeded");
    const { finishedAt } = await latest("ratings");
    await worker.until(async () => (await latest("studies")).finishedAt > finishedAt);
    expect((await queryStatus(site.db)).failures).toEqual([]);
  } finally {
    await worker.stop();
  }
});
