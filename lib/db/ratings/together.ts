import { greatest, group, sum } from "d3-array";
import type { TogetherFilters } from "#lib/boards/filters.ts";
import { FilterError } from "#lib/boards/params.ts";
import { unitValuer } from "#lib/boards/units.ts";
import { playBySkater, type Together, withOrWithout } from "#lib/boards/with-without.ts";
import { shortNamesOf } from "#lib/format/short-names.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import type { RatedSeasonHead } from "#lib/ratings/summary.ts";
import { playerNames, teamNames } from "../directory/names.ts";
import type { LeagueView } from "../published.ts";
import { queryLineBoard } from "./lines.ts";
import { queryRosters } from "./rosters.ts";
import { queryUnits } from "./units.ts";

async function busiestLine(view: LeagueView, head: RatedSeasonHead, { type, to, team }: TogetherFilters) {
  const { ranked } = await queryLineBoard(view, head, {
    type,
    to,
    team,
    unit: "line",
    sort: "toi",
    order: "desc",
  });
  return ranked[0]?.row.members.map(({ id }) => id) ?? [];
}

/**
 * A team's 5v5 play with each choice of some of its skaters on the ice; by default, those of its busiest line.
 * Null if there is no such play. Throws a `FilterError` if the skaters were not teammates.
 */
export async function queryTogether(
  view: LeagueView,
  head: RatedSeasonHead,
  filters: TogetherFilters,
): Promise<Together | null> {
  const { season } = head;
  const { type, to, team } = filters;
  const playerIds = filters.players ?? (await busiestLine(view, head, filters));
  if (playerIds.length === 0) return null;
  const [players, teams, rosters] = await Promise.all([
    playerNames(view),
    teamNames(view),
    queryRosters(view, season),
  ]);
  const teamIds = [...rosters]
    .filter(([teamId]) => !team || teams.historyOf(team).some(({ id }) => id === teamId))
    .flatMap(([teamId, roster]) => (playerIds.every((id) => roster.includes(id)) ? teamId : []));
  if (teamIds.length === 0)
    throw new FilterError(
      "players",
      `must be skaters who played for ${team ?? "one team"} in ${seasonLabel(season)}`,
    );

  // Skaters who were traded together are shown with the team where they shared the most time.
  const stored = await queryUnits(view, { season, type, to, teamIds }, ["five"]);
  const chosen = greatest(
    group(stored, ({ teamId }) => teamId),
    ([, fives]) =>
      sum(fives, (five) => (playerIds.every((id) => five.playerIds.includes(id)) ? five.seconds : 0)),
  );
  if (!chosen) return null;
  const [teamId, fives] = chosen;
  const skaters = [...new Set([...playBySkater(fives).keys(), ...playerIds])].flatMap(
    (id) => players.get(id) ?? [],
  );
  const shortNames = shortNamesOf(skaters);
  const valuesOf = unitValuer(view.league);
  return {
    team: teams.named(teamId, season).abbrev,
    playerIds,
    skaters: skaters
      .sort((a, b) => `${a.lastName} ${a.name}`.localeCompare(`${b.lastName} ${b.name}`, "en"))
      .map(({ id, name, position }) => ({ id, name, position, shortName: shortNames.get(id) ?? name })),
    rows: withOrWithout(playerIds, fives).map(({ on, play }) => {
      const { gp, ...values } = valuesOf(play);
      return { on, off: playerIds.filter((id) => !on.includes(id)), values };
    }),
  };
}
