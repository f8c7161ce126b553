import { sql } from "drizzle-orm";
import { afterAll, beforeAll, expect, test } from "vitest";
import { queryStatus } from "#lib/db/operations/status.ts";
import { currentSeason } from "#lib/feeds/fetch/due.ts";
import { runCli, startCli } from "#tests/support/cli.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { serveSimulatedNhl } from "#tests/support/replay-leagues.ts";
import { servePwhl } from "#tests/support/replay-pwhl.ts";
import { FAULTS, PWHL_KEY, startReplayServer } from "#tests/support/replay-server.ts";
import { FOLLOW_UPS } from "#workers/queue/follow-ups.ts";
import { connect } from "#workers/runtime/database.ts";

const season = currentSeason();
const LIVE = ["worker", "--live", "--seasons", `${season - 2}..`];
const stuck = `shifts/${season - 1}020002`;
let database;
let server;
let blocker;
let worker;
let env;

const status = () => queryStatus(database.db);
const published = async () =>
  (await status()).leagues.map(({ league, games }) => `${league} ${games}`).join();
const query = async (text) => (await database.db.execute(sql.raw(text))).rows;

beforeAll(async () => {
  [database, server] = await Promise.all([createTestDatabase(), startReplayServer()]);
  env = { ...server.env, ...database.env, LOG_LEVEL: "debug" };
  serveSimulatedNhl(server, { firstSeason: season - 2, seasons: 3, teams: 2, games: 3 });
  servePwhl(server, season);
  // Follow-ups are not under test, and would cost more than all the rest. Each is held, as one that a kill
  // interrupts is retried out of turn, and the rebuild would then wait for its dataset.
  blocker = await connect(database.url);
  for (const league of ["nhl", "pwhl"]) {
    for (const { id } of FOLLOW_UPS)
      await blocker.query("select pg_advisory_lock(hashtext($1))", [`slotline ${id} ${league}`]);
  }
});

afterAll(async () => {
  await worker?.stop();
  await Promise.all([blocker.end(), server.close()]);
  await database.drop();
});

test("--live publishes the current season while earlier ones are still being fetched", async () => {
  server.fail(stuck, FAULTS.hang, 1);
  worker = startCli(LIVE, { ...env, SLOTLINE_FETCH_TIMEOUT_SECONDS: "600" });
  await worker.until(async () => (await published()) === "nhl 3,pwhl 1");
  await worker.until(() => server.requests.some(({ name }) => name === stuck));
  expect((await status()).progress).toContainEqual(expect.objectContaining({ league: "nhl", total: 6 }));
  expect(await query("select identifier from graphile_worker._private_known_crontabs order by 1")).toEqual([
    { identifier: "feeds" },
    { identifier: "nightly" },
  ]);
  const { stderr } = await worker.stop("SIGKILL");
  expect(stderr).not.toContain(PWHL_KEY);
});

test("a worker without --live leaves the unfinished fetch alone", async () => {
  const requests = server.requests.length;
  worker = startCli(["worker"], env);
  const isFreed = "select from graphile_worker.jobs where task_identifier = 'backfill' and locked_at is null";
  await worker.until(async () => (await query(isFreed)).length === 1);
  await worker.until(() => worker.output.stderr.includes("NHL is up to date"));
  await worker.stop();
  expect(await query(isFreed)).toHaveLength(1);
  expect(server.requests).toHaveLength(requests);
});

test("with --live again it asks only for the reply that it never got, and rebuilds once", async () => {
  worker = startCli(LIVE, env);
  await worker.until(async () => (await published()) === "nhl 9,pwhl 1");
  await worker.stop();
  const earlier = server.asked().filter((name) => new RegExp(`/(${season - 2}|${season - 1})`).test(name));
  expect(earlier).toHaveLength(2 * (3 + 3 * 2) + 1);
  expect(earlier.filter((name, at) => earlier.indexOf(name) < at)).toEqual([stuck]);
  // Two leagues' first snapshots, and one more.
  expect(await query("select max(id) as snapshots from snapshots")).toEqual([{ snapshots: 3 }]);
});

test("sync reports what it could not fetch, and so does status", async () => {
  await blocker.query("select pg_advisory_unlock_all()");
  server.fail("gameshifts", FAULTS.status(500));
  await query("update feed_games set fetched_at = date, shifts_fetched_at = date where league = 'pwhl'");
  const lines =
    /PWHL: 1 of 1 finished game, .*1 to be tried again\n +Game 42 of .*: 42.shifts.json: HTTP 500/;
  for (const args of [["sync", "--league", "pwhl"], ["status"]]) {
    expect(await runCli(args, env)).toMatchObject({ code: 2, stdout: expect.stringMatching(lines) });
  }
});
