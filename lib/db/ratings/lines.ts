import { and, arrayContains, eq, gte, inArray, max, sql } from "drizzle-orm";
import { qualifyingMinutes, type RatedBoard, rankBoard, type SortableRow } from "#lib/boards/board.ts";
import { formulasOn, skaterFormulas } from "#lib/boards/catalogue.ts";
import type { LineFilters } from "#lib/boards/filters.ts";
import { valuesOf } from "#lib/boards/rows.ts";
import { withWithout } from "#lib/boards/with-without.ts";
import type { GameType, Position } from "#lib/hockey/game.ts";
import type { League } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import { coverageOf, type RatedSeasonHead } from "#lib/ratings/summary.ts";
import type { Unit, UnitKind } from "#lib/ratings/units.ts";
import type { Sums } from "#lib/totals/sums.ts";
import { playerNames, teamNames } from "../directory/names.ts";
import type { LeagueView } from "../published.ts";
import { units } from "./schema.ts";

/** A line is named as it lines up. */
const LEFT_TO_RIGHT: Position[] = ["L", "C", "F", "R", "D"];

/** The skaters' formulas that a unit's sums can give. */
export function lineFormulas(league: League) {
  const ids = "gp toi xgf_pct xgf_per60 xga_per60 xgf xga xg_diff gf ga gf_pct cf ca cf_pct";
  return formulasOn("totals", skaterFormulas(league, ids));
}

function unitsOf({ snapshot }: LeagueView, season: Season, type: GameType, kind: UnitKind) {
  return and(
    eq(units.snapshotId, snapshot.id),
    eq(units.season, season),
    eq(units.type, type),
    eq(units.kind, kind),
  );
}

/** The leaderboard of forward lines or defence pairs, at 5v5. */
export async function queryLineBoard(
  view: LeagueView,
  head: RatedSeasonHead,
  filters: Omit<LineFilters, "page" | "limit">,
): Promise<RatedBoard<SortableRow & { playerIds: number[] }>> {
  const { season } = head;
  const [players, teams] = await Promise.all([playerNames(view), teamNames(view)]);
  const teamIds = teams.all.filter(({ abbrev }) => abbrev === filters.team).map(({ id }) => id);
  const wanted = and(
    unitsOf(view, season, filters.type, filters.unit),
    filters.team ? inArray(units.teamId, teamIds) : undefined,
  );
  const [{ most }] = await view.db
    .select({ most: max(units.seconds) })
    .from(units)
    .where(wanted);
  const minToi = filters.minToi ?? qualifyingMinutes([(most ?? 0) / 60]);
  const fewestSeconds = Math.min(Math.ceil(60 * minToi), (most ?? 0) + 1);
  // With no minimum there are ten thousand, and the query builder's mapping of rows would take most of the time.
  const { rows: stored } = await view.db.execute<Pick<Unit, "teamId" | "playerIds"> & Sums>(sql`
    select team_id as "teamId", to_json(player_ids) as "playerIds", games, seconds, xgf, xga, gf, ga, cf, ca
    from ${units} where ${and(wanted, gte(units.seconds, fewestSeconds))}`);

  const abbrevs = new Map(
    teams.all.filter((team) => team.season === season).map(({ id, abbrev }) => [id, abbrev]),
  );
  const formulas = lineFormulas(view.league);
  const rows = stored.map((unit) => {
    const members = unit.playerIds
      .map((id) => players.get(id))
      .filter((player) => player !== undefined)
      .sort((a, b) => LEFT_TO_RIGHT.indexOf(a.position) - LEFT_TO_RIGHT.indexOf(b.position));
    const name = members.map(({ lastName }) => lastName).join(" – ");
    return {
      key: `${unit.teamId} ${unit.playerIds}`,
      id: unit.teamId,
      name,
      sortName: name,
      playerIds: members.map(({ id }) => id),
      position: null,
      teams: [abbrevs.get(unit.teamId) ?? ""],
      values: valuesOf(formulas, unit),
    };
  });
  const metrics = formulas.map(({ metric }) => metric);
  return {
    ...rankBoard(rows, metrics, { ...filters, minToi }, "xgf_pct"),
    coverage: coverageOf([head], filters.type),
  };
}

/** A skater's regular season at 5v5, with and without each teammate. */
export async function queryTeammates(view: LeagueView, playerId: number, season: Season) {
  const duos = await view.db
    .select()
    .from(units)
    .where(and(unitsOf(view, season, "regular", "duo"), arrayContains(units.playerIds, [playerId])));
  const skaters = await view.db
    .select()
    .from(units)
    .where(
      and(
        unitsOf(view, season, "regular", "skater"),
        inArray(units.teamId, [...new Set(duos.map(({ teamId }) => teamId))]),
      ),
    );
  const [players, teams] = await Promise.all([playerNames(view), teamNames(view)]);
  return withWithout(playerId, [...duos, ...skaters]).map((row) => ({
    ...row,
    name: players.get(row.teammateId)?.name ?? "Unknown",
    distinctName: players.get(row.teammateId)?.distinctName ?? "Unknown",
    team: teams.all.find((team) => team.id === row.teamId && team.season === season)?.abbrev ?? "",
  }));
}
