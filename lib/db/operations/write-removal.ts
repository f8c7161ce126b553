import { sql } from "drizzle-orm";
import type { LeagueId } from "#lib/hockey/league.ts";
import { snapshots } from "../snapshots/schema.ts";
import type { Writer } from "../transaction.ts";

/** Deletes a league's rows from every table that has a `league` or a `snapshot_id` column. */
export async function deleteLeagueRows(tx: Writer, league: LeagueId): Promise<void> {
  const { rows } = await tx.execute<{ name: string; byLeague: boolean }>(sql`
    select table_name as name, bool_or(column_name = 'league') as "byLeague"
    from information_schema.columns join information_schema.tables using (table_schema, table_name)
    where table_schema = current_schema() and table_type = 'BASE TABLE'
      and column_name in ('league', 'snapshot_id')
    group by table_name`);
  const deletions = rows.map(({ name, byLeague }) => {
    const isOwn = byLeague
      ? sql`league = ${league}`
      : sql`snapshot_id in (select id from ${snapshots} where league = ${league})`;
    return sql`${sql.identifier(`from ${name}`)} as (delete from ${sql.identifier(name)} where ${isOwn})`;
  });
  // In one statement, foreign keys are checked only at the end, so the tables need no order.
  await tx.execute(sql`with ${sql.join(deletions, sql`, `)} select`);
}
