import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeEach, expect, test } from "vitest";
import { readPublished } from "#lib/db/published.ts";
import { queryDrift } from "#lib/db/scoring/drift.ts";
import { archiveRoot } from "#lib/feeds/archive.ts";
import { unfinishedImports } from "#lib/feeds/unfinished-imports.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { runCli, until } from "#tests/support/cli.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { publishedState, shortenSchedule } from "#tests/support/published-state.ts";
import { importFiles } from "#workers/ingest/import-files.ts";
import { publishLeague } from "#workers/publish/publish.ts";
import { perform } from "#workers/queue/perform.ts";
import { migrateQueue } from "#workers/queue/queue.ts";
import { currentRelease, nextRelease, previousRelease } from "#workers/releases.ts";
import { installGates } from "./gates.ts";
import { importAndPublish, writeDeliveries } from "./support.ts";

const league = LEAGUES.demo;
const root = mkdtempSync(join(tmpdir(), "slotline-recovery-"));
const files = writeDeliveries(root);
let site;
let first;

beforeEach(async () => {
  site = await createTestDatabase();
  await shortenSchedule(site.home);
  first = await importAndPublish(site.context, files.first);
});
afterEach(() => site.drop());
afterAll(() => rmSync(root, { recursive: true }));

async function refusingWrites(table, work) {
  await site.db.execute(`alter table ${table} add constraint refuse check (false) not valid`);
  await expect(work()).rejects.toThrow();
  await site.db.execute(`alter table ${table} drop constraint refuse`);
}

async function publishVariant(changes = {}) {
  const release = { ...(await currentRelease(site.home, league)), ...changes };
  return publishLeague(site.context, league, nextRelease(release));
}

/** Does the jobs, and those that follow from them, as far as publishing. */
async function performAll(context, ...jobs) {
  for (const job of jobs) if (job.task !== "follow-up") jobs.push(...(await perform(context, job)));
}

test.each(["catch-up", "nightly"])("a %s takes in what a stopped import had archived", async (task) => {
  await migrateQueue(site.db);
  await refusingWrites("games", () => importFiles(site.context, [files.night]));
  await performAll(site.context, { task, demo: false });
  const recovered = await publishedState(site.db);
  expect(recovered.scored_games).toMatch(/^11 rows/);
  expect(unfinishedImports(archiveRoot(site.home))).toEqual([]);
  expect(await importAndPublish(site.context, files.night)).toEqual(recovered);
});

test("a deleted database comes back from the archive, under the release that was current", async () => {
  await publishVariant();
  const last = await importAndPublish(site.context, files.night);
  const empty = await createTestDatabase();
  await performAll({ ...empty.context, home: site.home }, { task: "catch-up", demo: false });
  expect(await publishedState(empty.db).finally(empty.drop)).toEqual({ ...last, release: "xg-2" });
});

test("a release that cannot be built never becomes current, and the nights go on", async () => {
  await refusingWrites("shots", publishVariant);
  expect(readdirSync(join(site.home, "releases/demo"))).toEqual(["xg-1.json"]);
  expect((await importAndPublish(site.context, files.night)).release).toBe("xg-1");
});

test("a damaged release is named, and rollback gets away from it", async () => {
  await publishVariant();
  const path = join(site.home, "releases/demo/xg-2.json");
  writeFileSync(path, readFileSync(path).subarray(0, 100));
  await expect(publishLeague(site.context, league)).rejects.toThrow(`${path} is not a usable release`);
  await publishLeague(site.context, league, previousRelease);
  expect(await publishedState(site.db)).toEqual(first);
});

test("a rollback during a night waits for it, and keeps the night's games", async () => {
  await publishVariant();
  const gates = await installGates(site.db);
  await gates.close("insert shots");
  const night = importAndPublish(site.context, files.night);
  await until(gates.heldPid);
  const rollback = publishLeague(site.context, league, previousRelease);
  const waiting =
    "select from pg_stat_activity where datname = current_database() and wait_event = 'advisory'";
  await until(async () => (await site.db.execute(waiting)).rowCount);
  expect((await currentRelease(site.home, league)).name).toBe("xg-2");
  await gates.open();
  await Promise.all([night, rollback]);
  expect(await publishedState(site.db)).toMatchObject({
    release: "xg-1",
    scored_games: expect.stringMatching(/^11 rows/),
  });
});

test("the drift alarm leaves out the bootstrap, and shows in `slotline status`, and in its exit code", async () => {
  const status = () => runCli(["status"], site.env);
  await publishVariant({ drift: { tolerance: 0.5, afterGames: 1 } });
  expect((await status()).stdout).toContain(
    "this season has 0 besides the 8 that the model was first fitted on",
  );
  await importAndPublish(site.context, files.night);
  const { goals, xg, games } = await readPublished(site.db, league, queryDrift);
  const { rows } = await site.db.execute(`
    select sum(goal::int)::int as goals, sum(xg_fully_adj) as xg
    from shots join scored_games using (snapshot_id, game_id) join published_snapshots using (snapshot_id)
    where not bootstrap and kind <> 'empty_net'`);
  expect({ games, goals, xg }).toEqual({ games: 1, goals: rows[0].goals, xg: expect.closeTo(rows[0].xg, 3) });
  expect(await status()).toMatchObject({ code: 0, stdout: expect.stringContaining("within the 50% limit") });
  await site.db.execute("update goalie_seasons set ga = 3 * ga");
  expect(await status()).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(
      /DRIFT ALARM\. After 1 game besides the 10 .*, goals are [\d.]+% above xG, past the 50% limit/,
    ),
  });
});
