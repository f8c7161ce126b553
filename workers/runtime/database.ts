import pg from "pg";
import type { Logger } from "pino";
import { isDatabaseAway } from "#lib/db/away.ts";
import { closeDatabase, type Database, openDatabase } from "#lib/db/connect.ts";
import { migrate } from "#lib/db/migrate.ts";
import { OLDEST_POSTGRES } from "#workers/postgres/binaries.ts";
import { joinCluster, type Postgres } from "#workers/postgres/lease.ts";
import { describeError } from "./exit.ts";
import { createLog } from "./log.ts";
import { OperatorError } from "./operator-error.ts";
import { readSettings } from "./settings.ts";

/** One connection outside the pool, for what must last as long as the process does. */
export async function connect(url: string, setting = "DATABASE_URL"): Promise<pg.Client> {
  try {
    const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000, keepAlive: true });
    // A lost connection also fails the next query, which is where it is dealt with.
    client.on("error", () => {});
    await client.connect();
    return client;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_INVALID_URL") {
      throw new OperatorError(
        `${setting} is not a valid URL. In a password, write # as %23, / as %2F and ? as %3F.`,
      );
    }
    // A server that is starting or stopping was found, so the address is not at fault.
    if (error instanceof pg.DatabaseError && isDatabaseAway(error)) throw error;
    throw new OperatorError(`cannot connect to Postgres: ${describeError(error)}. Check ${setting}.`);
  }
}

/** The Postgres at `DATABASE_URL`, or else the private one, started if need be. */
export async function reachPostgres(log: Logger): Promise<Postgres> {
  const { DATABASE_URL: url, SITE_DATABASE_URL: siteUrl, SLOTLINE_HOME: home } = readSettings();
  return url
    ? { url, siteUrl: siteUrl ?? url, leave: async () => {} }
    : joinCluster(home, (notice) => log.info(notice));
}

/** Checks that Postgres answers and is new enough, then brings the schema up to date. */
export async function openMigrated(url: string): Promise<Database> {
  const client = await connect(url);
  const { rows } = await client.query("select current_setting('server_version_num')::int / 10000 as major");
  await client.end();
  if (rows[0].major < OLDEST_POSTGRES) {
    throw new OperatorError(`needs Postgres ${OLDEST_POSTGRES} or newer, and this is ${rows[0].major}.`);
  }
  const db = openDatabase(url);
  await migrate(db);
  return db;
}

/** Runs a command's work against a running, migrated database, and lets go of it afterward. */
export async function withDatabase<Result>(work: (db: Database, url: string) => Promise<Result>) {
  const postgres = await reachPostgres(createLog());
  try {
    const db = await openMigrated(postgres.url);
    const result = await work(db, postgres.url);
    await closeDatabase(db);
    return result;
  } finally {
    await postgres.leave();
  }
}
