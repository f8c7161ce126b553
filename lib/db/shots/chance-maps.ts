import { sum } from "d3-array";
import { type SQL, sql } from "drizzle-orm";
import { DEFAULT_FILTERS } from "#lib/boards/filters.ts";
import type { ProfileFilters } from "#lib/boards/profile.ts";
import { oppositeStrength, type Strength } from "#lib/hockey/strength.ts";
import { type ChanceMap, chanceMap } from "#lib/totals/heat-map.ts";
import type { Subject } from "#lib/totals/subject.ts";
import type { LeagueView } from "../published.ts";
import { resolveScope, type Scope, scopeConditions, withinDays } from "../totals/scope.ts";
import { querySums } from "../totals/sums.ts";
import { TOTALS_TABLES } from "../totals/tables.ts";
import { CELL_FIELDS, type Cell, queryLeagueRates } from "./league-rates.ts";
import { shots } from "./schema.ts";
import { shotsAt } from "./shot-records.ts";

export type End = "for" | "against";
export type OnAndOff = { on: ChanceMap; off: ChanceMap };

function scopeOf(view: LeagueView, filters: ProfileFilters, team?: string): Promise<Scope> {
  return resolveScope(view, { ...DEFAULT_FILTERS, ...filters, team });
}

/** Ice time in the scope's games; for a skater, also the team's time without them in the games they played. */
async function iceTime(
  view: LeagueView,
  subject: Subject,
  scope: Scope,
  strength: Strength,
  playerId?: number,
) {
  const parts = await querySums(view, {
    subject,
    scope,
    grain: "total",
    sums: subject === "skaters" ? ["seconds", "off_seconds"] : ["seconds"],
    options: { ...DEFAULT_FILTERS, strength },
    playerIds: playerId === undefined ? undefined : [playerId],
  });
  const timed = parts.filter(({ shiftSource }) => subject !== "skaters" || shiftSource !== "none");
  return { on: sum(timed, (part) => part.seconds), off: sum(timed, (part) => part.off_seconds) };
}

interface Sample {
  subject: "skaters" | "teams";
  scope: Scope;
  /** Narrows the subject's game rows `g`. */
  games?: SQL;
  /** Whether a shot came with the player on the ice. */
  on?: SQL;
}

/** Gathers both ends' chances in some games, and makes the function that maps a part of them. */
async function sampleChances(
  view: LeagueView,
  filters: ProfileFilters,
  { subject, scope, games = sql`true`, on = sql`true` }: Sample,
) {
  const own = sql`(${shots.isHome} = sides.is_home)`;
  const { rows } = await view.db.execute<Cell & { own: boolean; on: boolean }>(sql`
    with sides as materialized (
      select g.game_id, g.is_home from ${TOTALS_TABLES[subject].games} g
      where ${scopeConditions(view, scope)} and ${withinDays(scope, scope.seasonDays)}
        and g.strength = ${filters.strength} and ${games})
    select ${CELL_FIELDS}, ${own} as own, coalesce(${on}, false) as "on"
    from ${shots} join sides on sides.game_id = ${shots.gameId}
    where ${shots.snapshotId} = ${view.snapshot.id} and ${shots.gameId} = any(array(select game_id from sides))
      and case when ${own} then ${shotsAt(filters.strength)} else ${shotsAt(oppositeStrength(filters.strength))} end
    group by 1, 2, 4, 5`);
  const league = {
    for: await queryLeagueRates(view, filters),
    against: await queryLeagueRates(view, { ...filters, strength: oppositeStrength(filters.strength) }),
  };
  return (end: End, seconds: number, on = true) => {
    const chances = rows.filter((row) => row.own === (end === "for") && row.on === on);
    return chanceMap({ chances, seconds }, league[end]);
  };
}

export async function queryTeamMaps(
  view: LeagueView,
  team: string,
  filters: ProfileFilters,
): Promise<Record<End, ChanceMap>> {
  const scope = await scopeOf(view, filters, team);
  const { on: seconds } = await iceTime(view, "teams", scope, filters.strength);
  const mapOf = await sampleChances(view, filters, { subject: "teams", scope });
  return { for: mapOf("for", seconds), against: mapOf("against", seconds) };
}

/** The team's chances in the games with shifts that a skater played. */
export async function querySkaterMaps(
  view: LeagueView,
  id: number,
  filters: ProfileFilters,
): Promise<Record<End, OnAndOff>> {
  const scope = await scopeOf(view, filters);
  const time = await iceTime(view, "skaters", scope, filters.strength, id);
  const mapOf = await sampleChances(view, filters, {
    subject: "skaters",
    scope,
    games: sql`g.player_id = ${id} and g.shift_source <> 'none'`,
    on: sql`${id} = any(${shots.skatersFor}) or ${id} = any(${shots.skatersAgainst})`,
  });
  const both = (end: End) => ({ on: mapOf(end, time.on), off: mapOf(end, time.off, false) });
  return { for: both("for"), against: both("against") };
}

/** The chances that a goalie faced, and those that the same teams' other goalies did. It needs no shifts. */
export async function queryGoalieMaps(
  view: LeagueView,
  id: number,
  teamIds: number[],
  filters: ProfileFilters,
): Promise<OnAndOff> {
  const scope = { ...(await scopeOf(view, filters)), teamIds };
  const inNet = (await iceTime(view, "goalies", scope, filters.strength, id)).on;
  const inAll = (await iceTime(view, "teams", scope, filters.strength)).on;
  const mapOf = await sampleChances(view, filters, {
    subject: "teams",
    scope,
    on: sql`${shots.goalieId} = ${id}`,
  });
  return { on: mapOf("against", inNet), off: mapOf("against", inAll - inNet, false) };
}
