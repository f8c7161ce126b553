import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { isDatabaseAway } from "#lib/db/away.ts";
import { openDatabase } from "#lib/db/connect.ts";
import { savePart } from "#lib/db/datasets/write.ts";
import { queryEdition } from "#lib/db/edition.ts";
import { replaceSeasonPlans } from "#lib/db/fixtures/write.ts";
import { readSite } from "#lib/db/read.ts";
import { writeTransaction } from "#lib/db/transaction.ts";
import { visits } from "#lib/db/visit.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";

let site;
let snapshotId;
beforeAll(async () => {
  site = await publishSmallLeague();
  snapshotId = await site.read(async ({ snapshot }) => snapshot.id);
});
afterAll(() => site.drop());

const part = (key, id = snapshotId) => ({ snapshotId: id, dataset: "trial", member: "", season: 2021, key });
const run = (statement) => (tx) => tx.execute(statement);

test.each([
  ["a night's games", run("update snapshots set revision = revision + 1")],
  ["a dataset's new part", (tx) => savePart(tx, part("a"))],
  ["a dataset's changed part", (tx) => savePart(tx, part("b"))],
  ["a schedule", (tx) => replaceSeasonPlans(tx, "demo", new Map([[2022, {}]]))],
  [
    "a peer's file",
    run(`insert into peer_tables (key, league, season, fingerprint, parser_version, packed)
      values ('a', 'demo', 2021, 'a', 1, '')`),
  ],
  ["a file set aside", run("insert into set_aside_files (path, cause) values ('a', 'b')")],
  ["a removal", run("delete from peer_tables")],
])("the edition changes with the commit of %s", async (_, write) => {
  const before = await queryEdition(site.db);
  await writeTransaction(site.db, async (tx) => {
    await write(tx);
    expect(await queryEdition(site.db)).toBe(before);
  });
  expect(await queryEdition(site.db)).not.toBe(before);
});

test("the edition outlasts a rebuild's work and a worker's", async () => {
  const before = await queryEdition(site.db);
  await writeTransaction(site.db, (tx) => savePart(tx, part("a", snapshotId + 1)));
  await site.db.execute("insert into workers values ('a', '09:30')");
  expect(await queryEdition(site.db)).toBe(before);
});

test("a reader who leaves stops the statement in Postgres, and the reply is not cached", async () => {
  const db = openDatabase(site.url, { options: "-c client_connection_check_interval=20" });
  vi.stubGlobal("slotlineDatabase", db);
  vi.stubEnv("DATABASE_URL", site.url);
  const sleepers = async (count) => {
    const query =
      "select from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'";
    expect((await site.db.execute(query)).rowCount).toBe(count);
  };
  const left = new AbortController();
  const visit = { signal: left.signal, neverCache: vi.fn() };
  const read = () => visits.run(visit, readSite, run("select pg_sleep(3600)")).catch(isDatabaseAway);
  const reading = read();
  await vi.waitFor(() => sleepers(1), 200_000);
  left.abort();
  expect(await reading).toBe(true);
  expect(visit.neverCache).toHaveBeenCalled();
  await vi.waitFor(() => sleepers(0), 200_000);
  expect(await read()).toBe(true);
  expect((await readSite(run("select"))).rowCount).toBe(1);
});
