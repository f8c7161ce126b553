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
