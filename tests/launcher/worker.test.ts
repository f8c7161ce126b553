import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { queryStatus } from "#lib/db/operations/status.ts";
import { archiveRoot } from "#lib/feeds/archive.ts";
import { startCli } from "#tests/support/cli.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { writeSimulatedArchive } from "#workers/ingest/demo.ts";
import { FOLLOW_UPS } from "#workers/queue/follow-ups.ts";
import { enqueue } from "#workers/queue/queue.ts";
import { connect } from "#workers/runtime/database.ts";

let database;
let blocker;
let worker;

const lock = (verb, name) => blocker.query(`select pg_advisory_${verb}(hashtext($1))`, [`slotline ${name}`]);
const status = () => queryStatus(database.db);
const latestRun = async (job) => (await status()).runs.find((run) => run.job === job);
const workerPids = () =>
  [...worker.output.stderr.matchAll(/"childPid":(\d+)/g)].map(([, pid]) => Number(pid));

beforeAll(async () => {
  database = await createTestDatabase();
  const options = { firstSeason: 2020, seasons: 1, teams: 4, games: 8, playoffs: false };
  await writeSimulatedArchive(join(archiveRoot(database.home), "demo"), options);
  // Holding a job's lock keeps it running for as long as the test needs.
  blocker = await connect(database.url);
  await lock("lock", "walk demo");
  await lock("lock", `${FOLLOW_UPS[0].id} demo`);
  worker = startCli(["worker"], {
    ...database.env,
    LOG_LEVEL: "debug",
  });
});

afterAll(async () => {
  await worker.stop();
  await blocker.end();
  await database.drop();
});

test("an empty database is refilled from the archive, even if the worker is killed on the way", async () => {
  await worker.until(async () => (await latestRun("publish"))?.outcome === "running");
  expect(await status()).toMatchObject({ workers: 1, nextRun: expect.any(Date), leagues: [] });

  process.kill(workerPids()[0], "SIGKILL");
  await worker.until(async () => (await status()).failures[0]?.outcome === "interrupted");
  await lock("unlock", "walk demo");

  await worker.until(async () => (await latestRun("publish")).outcome === "succeeded");
  expect(await status()).toMatchObject({ workers: 1, leagues: [{ league: "demo", games: 8 }], failures: [] });
  expect(workerPids()).toHaveLength(2);
});

test("a night publishes while a follow-up is still running", async () => {
  await worker.until(async () => (await latestRun(FOLLOW_UPS[0].id))?.outcome === "running");
  const before = (await latestRun("publish")).finishedAt;
  await enqueue(database.db, { task: "nightly" });
  await worker.until(async () => (await latestRun("publish")).finishedAt > before);
  expect((await latestRun(FOLLOW_UPS[0].id)).outcome).toBe("running");
});

test("Ctrl-C stops it in the middle of a job, leaving nothing running", async () => {
  // The pipes close only once every process that shares them has gone.
  expect((await worker.stop("SIGINT")).code).toBe(0);
  await expect
    .poll(status, { timeout: 10_000 })
    .toMatchObject({ workers: 0, nextRun: null, failures: [{ outcome: "interrupted" }] });
});
