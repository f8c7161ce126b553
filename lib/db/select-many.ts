import { type Column, type InferColumnsDataTypes, type SQL, sql } from "drizzle-orm";
import type { Reader } from "./transaction.ts";

/**
 * `select fields rest`, for a thousand rows or more, where the query builder would spend longer mapping each value
 * than Postgres and the driver spend together. No column may need that mapping, as a timestamp does.
 */
export async function selectMany<Fields extends Record<string, Column>>(
  db: Reader,
  fields: Fields,
  rest: SQL,
) {
  const named = Object.entries(fields).map(([name, column]) => sql`${column} as ${sql.identifier(name)}`);
  const { rows } = await db.execute(sql`select ${sql.join(named, sql`, `)} ${rest}`);
  return rows as InferColumnsDataTypes<Fields>[];
}
