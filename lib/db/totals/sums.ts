import { type SQL, sql } from "drizzle-orm";
import type { SumsPart } from "#lib/boards/rows.ts";
import { storedColumn, type XgOptions } from "#lib/boards/xg-options.ts";
import type { GameType } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Subject } from "#lib/totals/subject.ts";
import { firstRecorded, type Sum } from "#lib/totals/sums.ts";
import type { LeagueView } from "../published.ts";
import { type Scope, scopeConditions, withinDays } from "./scope.ts";
import { joinTeamGames, sumOverGames, TOTALS_TABLES, withHashPlans } from "./tables.ts";

export type Grain = "total" | "season" | "game";

export interface SumsRequest {
  subject: Subject;
  scope: Scope;
  grain: Grain;
  sums: readonly Sum[];
  options: XgOptions;
  playerIds?: readonly number[];
}

/** The season is that of the part's last game. */
export type StoredPart = SumsPart & {
  id: number;
  teamId: number;
  season: Season;
  /** Set at the grains of a season and a game. */
  type: GameType;
  /** Set at the grain of a game. */
  gameId: number;
  isHome: boolean;
};

const GRAIN_KEYS: Record<Grain, Record<string, string>> = {
  total: {},
  season: { season: "g.season", type: "g.type" },
  game: { gameId: "g.game_id", isHome: "g.is_home", type: "g.type" },
};

/** Whole seasons come from the season tables, and only the edges of a date range from the games. */
export async function querySums(view: LeagueView, request: SumsRequest): Promise<StoredPart[]> {
  const { subject, scope, grain, sums, options, playerIds } = request;
  const tables = TOTALS_TABLES[subject];
  const keys = {
    id: subject === "teams" ? "g.team_id" : "g.player_id",
    teamId: "g.team_id",
    shiftSource: "g.shift_source",
    ...GRAIN_KEYS[grain],
  };
  // No part may straddle the day on which the league began to record one of its sums.
  const firstDays = [...new Set(sums.flatMap((sum) => firstRecorded(sum, subject, view.league) ?? []))];
  const groups = [...Object.values(keys), ...firstDays.map((day) => `g.date < '${day}'`)];
  const isWhole = ({ whole, from, to }: Scope["seasonDays"][number]) =>
    whole && !firstDays.some((day) => from < day && day <= to);
  const inScope = sql`${scopeConditions(view, scope)} and g.strength = ${options.strength}`;
  const ofPlayers = playerIds ? sql`and g.player_id = any(${sql.param(playerIds)})` : sql``;

  function select(sumOf: (column: string) => string, from: SQL, where: SQL): SQL {
    const fields = Object.entries({ season: "max(g.season)", date: "max(g.date)::text", ...keys })
      .concat(sums.map((sum) => [sum, sumOf(storedColumn(sum, subject, options))]))
      .map(([name, expression]) => `${expression} as "${name}"`);
    return sql`select ${sql.raw(fields.join())} from ${from} where ${where} ${ofPlayers}
      group by ${sql.raw(groups.join())}`;
  }

  function fromGames(seasonDays: Scope["seasonDays"]): SQL {
    const where = sql`${inScope} and ${withinDays(scope, seasonDays)}`;
    const join = sums.some((sum) => sum.startsWith("off_")) ? joinTeamGames(where) : sql``;
    return select(sumOverGames, sql`${tables.games} g ${join}`, where);
  }

  function fromSeasons(seasonDays: Scope["seasonDays"]): SQL {
    const where = sql`${inScope} and g.season = any(${sql.param(seasonDays.map(({ season }) => season))})`;
    return select((column) => `sum(g.${column})::float8`, sql`${tables.seasons} g`, where);
  }

  const edges = scope.seasonDays.filter((days) => !isWhole(days)).map((days) => fromGames([days]));
  const selects =
    grain === "game"
      ? [fromGames(scope.seasonDays)]
      : [fromSeasons(scope.seasonDays.filter(isWhole)), ...edges];
  const run = async () => (await view.db.execute<StoredPart>(sql.join(selects, sql` union all `))).rows;
  return grain === "game" || edges.length > 0 ? withHashPlans(view.db, run) : run();
}
