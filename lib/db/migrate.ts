import { fileURLToPath } from "node:url";
import { drizzle } from "drizzle-orm/node-postgres";
import { migrate as applyMigrations } from "drizzle-orm/node-postgres/migrator";
import type { Database } from "./connect.ts";

const migrationsFolder = fileURLToPath(new URL("../../drizzle", import.meta.url));

/** Brings the schema up to date. Processes that start together take turns. */
export async function migrate(db: Database): Promise<void> {
  const client = await db.$client.connect();
  try {
    await client.query("select pg_advisory_lock(hashtext('slotline migrations'))");
    await applyMigrations(drizzle({ client }), { migrationsFolder });
  } finally {
    // Closing the connection is what frees the lock.
    client.release(true);
  }
}
