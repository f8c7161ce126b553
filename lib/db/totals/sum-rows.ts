// Sums over tables that have a column for each stored sum.
import { and, or, type SQL, sql } from "drizzle-orm";
import type { PartFacts } from "#lib/totals/sheet-sums.ts";
import { isAnyOf } from "../any-of.ts";
import type { LeagueView } from "../published.ts";
import type { ColumnsRequest, Grain } from "./parts.ts";

const GRAIN_KEYS: Record<Grain, Record<string, string>> = {
  total: {},
  season: { season: "season", type: "type" },
  game: { gameId: "game_id", isHome: "is_home", type: "type" },
};

/** Adds up the rows of `table` that `days` and the request pick. `valueIn` gives a row's value of a stored sum. */
export async function sumRows<Name extends string>(
  { db, snapshot }: LeagueView,
  { subject, scope, grain, strength, columns, playerIds, firstDays = [] }: ColumnsRequest<Name>,
  table: SQL,
  days: SQL,
  valueIn = (sum: string) => sum,
): Promise<(PartFacts & Record<Name, number>)[]> {
  const { type, venue, teamIds, gameId } = scope;
  const id = subject === "teams" ? "team_id" : "player_id";
  const keys = { id, teamId: "team_id", shiftSource: "shift_source", ...GRAIN_KEYS[grain] };
  const groups = [...Object.values(keys), ...firstDays.map((day) => `date < '${day}'`)];
  const fields = Object.entries({ season: "max(season)", date: "max(date)::text", ...keys })
    .concat(Object.entries<string>(columns).map(([name, sum]) => [name, `sum(${valueIn(sum)})::float8`]))
    .map(([name, expression]) => `${expression} as "${name}"`);
  const eligible = subject === "teams" ? [] : [...(scope.eligible ?? [])];
  const where = and(
    sql`snapshot_id = ${snapshot.id} and strength = ${strength} and ${days}`,
    type === "all" ? undefined : sql`type = ${type}`,
    venue && sql`is_home = ${venue === "home"}`,
    gameId === undefined ? undefined : sql`game_id = ${gameId}`,
    teamIds && isAnyOf(sql`team_id`, teamIds),
    playerIds && isAnyOf(sql`player_id`, playerIds),
    or(...eligible.map(([season, ids]) => and(sql`season = ${season}`, isAnyOf(sql`player_id`, [...ids])))),
  );
  const { rows } = await db.execute(
    sql`select ${sql.raw(fields.join())} from ${table} g where ${where} group by ${sql.raw(groups.join())}`,
  );
  return rows as (PartFacts & Record<Name, number>)[];
}

const UNPACKED = { skaters: "skater_games", goalies: "goalie_games", teams: "team_games" };

/**
 * The same over the games of a snapshot that has no sheets. Version 0.2.0 kept a row for each player, game and
 * strength, and only a database upgraded from it has those tables. A sum that they lack reads 0.
 */
export async function sumUnpackedGames<Name extends string>(
  view: LeagueView,
  request: ColumnsRequest<Name>,
  days: SQL,
) {
  const table = sql`${sql.identifier(UNPACKED[request.subject])}`;
  const { fields } = await view.db.execute(sql`select * from ${table} limit 0`);
  const ofTeam = (sum: string) => `(select t.${sum} from team_games t
    where (t.snapshot_id, t.date, t.strength, t.team_id, t.game_id) = (g.snapshot_id, g.date, g.strength, g.team_id, g.game_id))`;
  return sumRows(view, request, table, days, (sum) => {
    const own = sum.replace("off_", "");
    if (!fields.some(({ name }) => name === own)) return "0";
    return own === sum ? `${own}::float8` : `${ofTeam(own)}::float8 - ${own}`;
  });
}
