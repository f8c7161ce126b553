import { type SQL, sql } from "drizzle-orm";
import type { Reader } from "../transaction.ts";
import { goalieGames, goalieSeasons, skaterGames, skaterSeasons, teamGames, teamSeasons } from "./schema.ts";

export const TOTALS_TABLES = {
  skaters: { games: skaterGames, seasons: skaterSeasons },
  goalies: { games: goalieGames, seasons: goalieSeasons },
  teams: { games: teamGames, seasons: teamSeasons },
};

/** Gives each game row `g` its team's row `t`. `where` narrows both alike, and must name one strength. */
export function joinTeamGames(where: SQL): SQL {
  return sql`join (select * from ${teamGames} g where ${where}) t
    on t.game_id = g.game_id and t.team_id = g.team_id`;
}

/** Sums a stored column over game rows `g`, in double precision. An `off_` column needs `joinTeamGames`. */
export function sumOverGames(column: string): string {
  const [, onIce] = column.split(/^off_/);
  const sum = (row: string, name: string) => `sum(${row}.${name}::float8)`;
  return onIce ? `${sum("t", onIce)} - ${sum("g", onIce)}` : sum("g", column);
}

/**
 * Runs sums over many game rows. The planner takes rows it has no statistics for, such as last night's, to
 * be a handful, and the plans that suit a handful take minutes on a season.
 */
export async function withHashPlans<T>(db: Reader, work: () => Promise<T>): Promise<T> {
  await db.execute(sql`set local enable_nestloop = off; set local enable_sort = off; set local jit = off`);
  const result = await work();
  await db.execute(sql`set local enable_nestloop = default; set local enable_sort = default`);
  return result;
}
