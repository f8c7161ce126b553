import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { takeLock, writeTransaction } from "#lib/db/transaction.ts";
import { runCli, startCli } from "#tests/support/cli.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { writeSimulatedArchive } from "#workers/ingest/demo.ts";

let site;
let args;
beforeAll(async () => {
  site = await createTestDatabase();
  args = ["import", join(site.home, "files")];
  await writeSimulatedArchive(args[1], { seasons: 1, teams: 4, games: 2, playoffs: false, seed: 1 });
});
afterAll(() => site.drop());

function expectAdvice({ code, stderr }, cause) {
  expect(code).toBe(1);
  expect(stderr.trim().split("\n").at(-1)).toMatch(
    new RegExp(`^slotline: Postgres is not available \\(${cause}.*run the same command again`),
  );
}

test("an import whose connection is ended says what to do", async () => {
  // The lock holds the import at a known point.
  await writeTransaction(site.db, async (tx) => {
    await takeLock(tx, "import");
    const importing = startCli(args, site.env);
    const endWaiting = `select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and wait_event = 'advisory'`;
    await importing.until(async () => (await site.db.execute(endWaiting)).rows.length > 0);
    expectAdvice(await importing.finished, "terminating connection");
  });
});

test("so does one that meets a server which is starting up", async () => {
  const fields = Buffer.from("SFATAL\0C57P03\0Mthe database system is starting up\0\0");
  const errorResponse = Buffer.concat([Buffer.from("E"), Buffer.from([0, 0, 0, fields.length + 4]), fields]);
  const server = createServer((socket) =>
    socket.on("error", () => {}).once("data", () => socket.end(errorResponse)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const DATABASE_URL = `postgres://slotline@127.0.0.1:${server.address().port}/slotline`;
  expectAdvice(
    await runCli(args, { DATABASE_URL, SLOTLINE_HOME: site.home }),
    "the database system is starting up",
  );
});
