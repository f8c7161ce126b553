import { type SQL, sql } from "drizzle-orm";
import {
  goalieGames,
  goalieSeasons,
  skaterGames,
  skaterSeasons,
  teamGames,
  teamSeasons,
} from "./schema/totals.ts";

export const TOTALS_TABLES = {
  skaters: { games: skaterGames, seasons: skaterSeasons },
  goalies: { games: goalieGames, seasons: goalieSeasons },
  teams: { games: teamGames, seasons: teamSeasons },
};

/** Gives each game row `g` its team's row `t`. `where` narrows the team rows as it does the others. */
export function joinTeamGames(where: SQL): SQL {
  return sql`join (select * from ${teamGames} g where ${where}) t
    on t.date = g.date and t.game_id = g.game_id and t.team_id = g.team_id and t.strength = g.strength`;
}

/** Sums a stored column over game rows `g`, in double precision. An `off_` column needs `joinTeamGames`. */
export function sumOverGames(column: string): string {
  const [, onIce] = column.split(/^off_/);
  const sum = (row: string, name: string) => `sum(${row}.${name}::float8)`;
  return onIce ? `${sum("t", onIce)} - ${sum("g", onIce)}` : sum("g", column);
}
