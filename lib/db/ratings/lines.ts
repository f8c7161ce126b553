import { sql } from "drizzle-orm";
import { qualifyingSample, type RatedBoard, rankBoard, type SortableRow } from "#lib/boards/board.ts";
import type { LineFilters } from "#lib/boards/filters.ts";
import { UNIT_BOARDS, unitMetrics, unitValuer } from "#lib/boards/units.ts";
import { shortNamesOf } from "#lib/format/short-names.ts";
import type { Position } from "#lib/hockey/game.ts";
import { chooseSeason, coverageOf, type RatedSeasonHead } from "#lib/ratings/summary.ts";
import { playerNames, teamNames } from "../directory/names.ts";
import type { LeagueView } from "../published.ts";
import { queryCoverage, resolveScope } from "../totals/scope.ts";
import { queryRosters } from "./rosters.ts";
import { units } from "./schema.ts";
import { queryMostSeconds, queryUnits } from "./units.ts";

/** A line is named as it lines up. */
const LEFT_TO_RIGHT: Position[] = ["L", "C", "F", "R", "D"];

export interface LineRow extends SortableRow {
  /** In the order of the name. */
  members: { id: number; name: string }[];
}

/** The season asked for, or else the one that had last begun by `to`. */
export function chooseUnitSeason(
  { snapshot }: LeagueView,
  rated: RatedSeasonHead[],
  { season, to }: Pick<LineFilters, "season" | "to">,
) {
  const begun = to && snapshot.seasons.findLast(({ firstDate }) => firstDate <= to);
  return chooseSeason(rated, season ?? (to ? (begun || snapshot.seasons[0]).season : undefined));
}

/** How many of a season's games, up to `to`, have each kind of shifts. */
export async function queryUnitCoverage(
  view: LeagueView,
  head: RatedSeasonHead,
  { type, to }: Pick<LineFilters, "type" | "to">,
): Promise<RatedBoard["coverage"]> {
  if (!to) return coverageOf([head], type);
  const scope = await resolveScope(view, { season: head.season, type, to });
  const { games, estimated, missing } = await queryCoverage(view, scope);
  return { recorded: games - estimated - missing, estimated, none: missing };
}

/** Makes the function that gives a skater's last name, with as much more as tells them from that season's teammates. */
async function shortNamer(view: LeagueView, head: RatedSeasonHead) {
  const [players, rosters] = await Promise.all([playerNames(view), queryRosters(view, head.season)]);
  const shortNames = new Map(
    Array.from(rosters, ([teamId, ids]) => [
      teamId,
      shortNamesOf(ids.flatMap((id) => players.get(id) ?? [])),
    ]),
  );
  return (id: number, teamId: number) => shortNames.get(teamId)?.get(id) ?? "Unknown";
}

/** The leaderboard of forward lines, defence pairs, or power-play or penalty-kill units. */
export async function queryLineBoard(
  view: LeagueView,
  head: RatedSeasonHead,
  filters: Omit<LineFilters, "page" | "limit">,
): Promise<RatedBoard<LineRow>> {
  const { season } = head;
  const { type, to, team, unit: kind } = filters;
  const [players, teams] = await Promise.all([playerNames(view), teamNames(view)]);
  const teamIds = team ? teams.historyOf(team).map(({ id }) => id) : undefined;
  const scope = { season, type, to, teamIds };
  const minToi = filters.minToi ?? qualifyingSample([(await queryMostSeconds(view, scope, kind)) / 60]);
  // A unit has no more time on any day than at the season's end, so most need never be read.
  const stored = await queryUnits(view, scope, [kind], sql`${units.seconds} / 60.0 >= ${minToi}::float8`);

  const shortName = await shortNamer(view, head);
  const valuesOf = unitValuer(view.league);
  const rows = stored.map((unit): LineRow => {
    const members = unit.playerIds
      .map((id) => players.get(id))
      .filter((player) => player !== undefined)
      .sort((a, b) => LEFT_TO_RIGHT.indexOf(a.position) - LEFT_TO_RIGHT.indexOf(b.position))
      .map(({ id }) => ({ id, name: shortName(id, unit.teamId) }));
    const name = members.map((member) => member.name).join(" – ");
    return {
      key: `${unit.teamId} ${unit.playerIds}`,
      id: unit.teamId,
      name,
      sortName: name,
      members,
      position: null,
      teams: [teams.named(unit.teamId, season).abbrev],
      values: valuesOf(unit),
    };
  });
  return {
    ...rankBoard(rows, unitMetrics(view.league), { ...filters, minToi }, UNIT_BOARDS[kind].sort),
    coverage: await queryUnitCoverage(view, head, filters),
  };
}
