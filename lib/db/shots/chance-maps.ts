import { min, sum } from "d3-array";
import { type SQL, sql } from "drizzle-orm";
import type { ProfileFilters } from "#lib/boards/profile.ts";
import { type ChanceMap, chanceMap } from "#lib/totals/heat-map.ts";
import type { PartFacts } from "#lib/totals/sheet-sums.ts";
import type { Subject } from "#lib/totals/subject.ts";
import { isAnyOf } from "../any-of.ts";
import type { LeagueView } from "../published.ts";
import { resolveScope, type Scope } from "../totals/scope.ts";
import { queryStoredSums } from "../totals/sums.ts";
import { CELL_FIELDS, type Cell, queryLeagueRates } from "./league-rates.ts";
import { shots } from "./schema.ts";
import { opposingPlay, shotsFor } from "./shot-records.ts";

export type End = "for" | "against";
export type OnAndOff = { on: ChanceMap; off: ChanceMap };

/** Ice time in each of the scope's games; for a skater, also the team's time without them. */
function iceTime(
  view: LeagueView,
  subject: Subject,
  scope: Scope,
  { strength }: ProfileFilters,
  playerId?: number,
) {
  return queryStoredSums(view, {
    subject,
    scope,
    grain: "game",
    strength,
    columns: { on: "seconds", off: subject === "skaters" ? "off_seconds" : "seconds" },
    playerIds: playerId === undefined ? undefined : [playerId],
  });
}

const secondsIn = (games: readonly Record<"on" | "off", number>[], time: "on" | "off" = "on") =>
  sum(games, (game) => game[time]);

/**
 * Gathers both ends' chances for one side of some games, and makes the function that maps a part of them.
 * `on` says whether a shot came with the player on the ice.
 */
async function sampleChances(
  view: LeagueView,
  filters: ProfileFilters,
  sides: readonly Pick<PartFacts, "gameId" | "isHome">[],
  on: SQL = sql`true`,
) {
  const gameIds = sides.map(({ gameId }) => gameId);
  const atHome = sides.flatMap(({ gameId, isHome }) => (isHome ? gameId : []));
  const own = sql`(${shots.isHome} = (${isAnyOf(shots.gameId, atHome)}))`;
  const { rows } = await view.db.execute<Cell & { own: boolean; on: boolean }>(sql`
    select ${CELL_FIELDS}, ${own} as own, coalesce(${on}, false) as "on"
    from ${shots}
    where ${shots.snapshotId} = ${view.snapshot.id} and ${isAnyOf(shots.gameId, gameIds)}
      and case when ${own} then ${shotsFor(filters)} else ${shotsFor(opposingPlay(filters))} end
    group by 1, 2, 4, 5`);
  const league = {
    for: await queryLeagueRates(view, filters),
    against: await queryLeagueRates(view, { ...filters, ...opposingPlay(filters) }),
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
  const games = await iceTime(view, "teams", await resolveScope(view, { ...filters, team }), filters);
  const mapOf = await sampleChances(view, filters, games);
  return { for: mapOf("for", secondsIn(games)), against: mapOf("against", secondsIn(games)) };
}

/** The team's chances in the games with shifts that a skater played. */
export async function querySkaterMaps(
  view: LeagueView,
  id: number,
  filters: ProfileFilters,
): Promise<Record<End, OnAndOff>> {
  const played = await iceTime(view, "skaters", await resolveScope(view, filters), filters, id);
  const games = played.filter(({ shiftSource }) => shiftSource !== "none");
  const onIce = sql`${id} = any(${shots.skatersFor}) or ${id} = any(${shots.skatersAgainst})`;
  const mapOf = await sampleChances(view, filters, games, onIce);
  const both = (end: End) => ({
    on: mapOf(end, secondsIn(games)),
    off: mapOf(end, secondsIn(games, "off"), false),
  });
  return { for: both("for"), against: both("against") };
}

/** The chances that a goalie faced, and those that the same teams' other goalies did. It needs no shifts. */
export async function queryGoalieMaps(
  view: LeagueView,
  id: number,
  teamIds: number[],
  filters: ProfileFilters,
): Promise<OnAndOff> {
  const own = await iceTime(view, "goalies", await resolveScope(view, filters), filters, id);
  // The others are taken from the first of this goalie's last games.
  const since = filters.last ? { last: undefined, from: min(own, ({ date }) => date) } : {};
  const scope = { ...(await resolveScope(view, { ...filters, ...since })), teamIds };
  const games = await iceTime(view, "teams", scope, filters);
  const mapOf = await sampleChances(view, filters, games, sql`${shots.goalieId} = ${id}`);
  return {
    on: mapOf("against", secondsIn(own)),
    off: mapOf("against", secondsIn(games) - secondsIn(own), false),
  };
}
