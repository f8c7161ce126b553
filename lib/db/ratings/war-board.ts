// Skaters and goalies side by side, by WAR.

import { groups } from "d3-array";
import { type RatedBoard, rankBoard, type SortableRow } from "#lib/boards/board.ts";
import { formulasFor, formulasOn, skaterFormulas } from "#lib/boards/catalogue.ts";
import type { WarFilters } from "#lib/boards/filters.ts";
import { valuesOf } from "#lib/boards/rows.ts";
import { positionGroup } from "#lib/hockey/game.ts";
import type { League } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import { coverageOf, type RatedSeasonHead } from "#lib/ratings/summary.ts";
import { AWARD_IDS, raceFor } from "#lib/ratings/war/awards.ts";
import { addWar, type TeamWar } from "#lib/ratings/war/player-war.ts";
import { subjectOf } from "#lib/totals/subject.ts";
import type { Sums } from "#lib/totals/sums.ts";
import { cached } from "../cache.ts";
import { playerNames, teamNames } from "../directory/names.ts";
import type { LeagueView } from "../published.ts";
import { queryRookies } from "../totals/rookies.ts";
import { queryWar } from "./war.ts";

/** Games played, then WAR and every part of it. */
function warBoardFormulas(league: League) {
  const both = (["skaters", "goalies"] as const).flatMap((subject) =>
    formulasOn("war", formulasFor(subject, league)),
  );
  return [...skaterFormulas(league, "gp"), ...new Map(both.map((each) => [each.metric.id, each])).values()];
}

export const warBoardMetrics = (league: League) => warBoardFormulas(league).map(({ metric }) => metric);

/** Each player's WAR over `heads`, with all their teams or for the one named. */
async function queryNamedWar(view: LeagueView, heads: readonly RatedSeasonHead[], team?: string) {
  const [rows, players, teams] = await Promise.all([
    queryWar(view, heads),
    playerNames(view),
    teamNames(view),
  ]);
  const teamOf = ({ teamId, season }: TeamWar) => teams.named(teamId, season);
  const franchise = team && teams.find(team)?.franchise;
  const counted = team ? rows.filter((row) => teamOf(row).franchise === franchise) : rows;
  return groups(counted, ({ playerId }) => playerId).map(([playerId, own]) => {
    const war = addWar(own);
    const {
      name = "Unknown",
      lastName = name,
      distinctName = name,
      position = war.position,
    } = players.get(playerId) ?? {};
    const abbrevs = own.map((row) => teamOf(row).abbrev);
    return {
      ...war,
      name,
      lastName,
      distinctName,
      // The position that every other table gives, unless the player was rated at another end.
      position: positionGroup(position) === positionGroup(war.position) ? position : war.position,
      teams: abbrevs.filter((abbrev, at) => abbrevs.lastIndexOf(abbrev) === at),
    };
  });
}

/** The WAR leaderboard of one of `rated`. A part that a position does not have is blank. */
export async function queryWarBoard(
  view: LeagueView,
  rated: RatedSeasonHead[],
  head: RatedSeasonHead,
  filters: Partial<WarFilters> = {},
): Promise<RatedBoard & { seasons: Season[] }> {
  const { seasons } = head.summary.spans[filters.span === "3" ? 3 : 1];
  const heads = rated.filter(({ season }) => seasons.includes(season));
  const formulas = warBoardFormulas(view.league);
  const [usage, parts] = [formulasOn("totals", formulas), formulasOn("war", formulas)];
  const rows = (await queryNamedWar(view, heads, filters.team))
    .filter(({ position }) => !filters.position || positionGroup(position) === filters.position)
    .map((player): SortableRow => {
      const { playerId: id, name, lastName, position, teams, games } = player;
      const values = valuesOf(parts, player, valuesOf(usage, { games } as Sums));
      for (const { metric } of parts)
        if (!metric.subjects.includes(subjectOf(position))) values[metric.id] = null;
      return { key: String(id), id, name, sortName: `${lastName} ${name}`, position, teams, values };
    });
  return {
    ...rankBoard(rows, warBoardMetrics(view.league), { ...filters, minToi: 0 }, "war"),
    seasons,
    coverage: coverageOf(heads),
  };
}

const CONTENDERS = 10;

/** Each award's leading contenders, as they stood at `head`. The rookies' is null if rookies cannot be told. */
export function queryAwardRaces(view: LeagueView, head: RatedSeasonHead) {
  return cached(view, `awards ${head.date} ${head.key}`, async () => {
    const [players, rookies] = await Promise.all([
      queryNamedWar(view, [head]),
      queryRookies(view, head.season),
    ]);
    return AWARD_IDS.map((id) => ({
      id,
      contenders: id === "rookie" && !rookies ? null : raceFor(id, players, rookies).slice(0, CONTENDERS),
    }));
  });
}
