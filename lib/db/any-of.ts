import { type SQL, type SQLWrapper, sql } from "drizzle-orm";

/** Like `inArray`, but the list is one parameter, so it may be of any length. */
export function isAnyOf(column: SQLWrapper, values: readonly (number | string)[]): SQL {
  return sql`${column} = any(${sql.param(values)})`;
}
