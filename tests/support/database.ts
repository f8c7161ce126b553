import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { pino } from "pino";
import { closeDatabase, openDatabase } from "#lib/db/connect.ts";
import { migrate } from "#lib/db/migrate.ts";

async function administer(statement) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A migrated, empty database and an empty home, with the context that jobs take. Call `drop` after. */
export async function createTestDatabase(prepare = migrate) {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await administer(`create database ${name}`);
  const url = Object.assign(new URL(process.env.TEST_DATABASE_URL), { pathname: `/${name}` }).href;
  const db = openDatabase(url);
  await prepare(db);
  const home = await mkdtemp(join(tmpdir(), "slotline-test-"));
  const context = {
    db,
    home,
    log: pino({ level: "silent" }),
    progress: () => ({ advance() {}, finish() {} }),
  };
  async function drop() {
    await closeDatabase(db);
    await administer(`drop database ${name} with (force)`);
    await rm(home, { recursive: true });
  }
  return { db, url, home, context, drop };
}
