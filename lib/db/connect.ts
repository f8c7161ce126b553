import { drizzle, type NodePgDatabase } from "drizzle-orm/node-postgres";
import pg from "pg";

export type Database = NodePgDatabase & { $client: pg.Pool };

export function openDatabase(url: string, options: pg.PoolConfig = {}): Database {
  const pool = new pg.Pool({ connectionString: url, ...options });
  // A lost connection fails its own query. Unheard, the event would also end the process.
  const ignore = () => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return drizzle({ client: pool, casing: "snake_case" });
}

export function closeDatabase(db: Database): Promise<void> {
  return db.$client.end();
}

export function urlOf(db: Database): string {
  return db.$client.options.connectionString ?? "";
}

/** For a thread, which cannot share its parent's connections. */
export function withOwnDatabase<T>(url: string, work: (db: Database) => Promise<T>): Promise<T> {
  const db = openDatabase(url);
  return work(db).finally(() => closeDatabase(db));
}
