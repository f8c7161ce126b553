import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { pino } from "pino";
import { closeDatabase, type Database, openDatabase } from "#lib/db/connect.ts";
import { migrate } from "#lib/db/migrate.ts";
import { administer, runFolder, runPrefix, withLock } from "./test-server.ts";

/** What a job takes, with no log and no progress. */
export function quietContext(db: Database, home: string) {
  return { db, home, log: pino({ level: "silent" }), progress: () => ({ advance() {}, finish() {} }) };
}

/** Pages and the API open one pool on DATABASE_URL, and keep it for as long as the process lives. */
async function closeReadersPool() {
  const shared = globalThis as { slotlineDatabase?: Database };
  if (shared.slotlineDatabase) await closeDatabase(shared.slotlineDatabase);
  shared.slotlineDatabase = undefined;
}

async function createSite(template = "template0") {
  const name = `${runPrefix()}${randomUUID().replaceAll("-", "")}`;
  await administer(`create database ${name} template ${template}`);
  const url = Object.assign(new URL(process.env.TEST_DATABASE_URL as string), { pathname: `/${name}` }).href;
  const db = openDatabase(url);
  const home = await mkdtemp(join(tmpdir(), "slotline-test-"));
  async function drop() {
    if (process.env.DATABASE_URL === url) await closeReadersPool();
    await closeDatabase(db);
    await administer(`drop database ${name} with (force)`);
    await rm(home, { recursive: true });
  }
  /** Points a command at this site. */
  const env = { DATABASE_URL: url, SLOTLINE_HOME: home };
  return { name, db, url, home, env, context: quietContext(db, home), drop };
}

export type TestSite = Awaited<ReturnType<typeof createSite>>;

/**
 * A database and home of the caller's own, as `fill` leaves them, with whatever `fill` returns. Only the first
 * caller of a run that asks for `key` runs `fill`: the others wait for it, and get a copy. Call `drop` after.
 */
export async function cloneSite(key: string, fill: (site: TestSite) => Promise<unknown>) {
  const template = `${runPrefix()}${key}`;
  const [home, facts] = [join(runFolder(), key), join(runFolder(), `${key}.facts`)];
  await withLock(template, async () => {
    if (existsSync(facts)) return;
    const first = await createSite();
    await migrate(first.db);
    const filled = await fill(first).finally(() => closeDatabase(first.db));
    await administer(`alter database ${first.name} rename to ${template}`);
    await cp(first.home, home, { recursive: true });
    await rm(first.home, { recursive: true });
    await writeFile(facts, serialize(filled));
  });
  const site = await createSite(template);
  await cp(home, site.home, { recursive: true });
  return { ...site, ...deserialize(await readFile(facts)) };
}

/**
 * A migrated, empty database and an empty home, with the context that jobs take. `prepare` takes the
 * migrations' place. Call `drop` after.
 */
export async function createTestDatabase(prepare?: (db: Database) => Promise<void>) {
  if (!prepare) return cloneSite("empty", async () => {});
  const site = await createSite();
  await prepare(site.db);
  return site;
}
