import { checkFilters } from "#lib/db/boards/check-filters.ts";
import { queryByGame, queryBySeason, type SplitFilters } from "#lib/db/boards/splits.ts";
import { teamNames } from "#lib/db/directory/names.ts";
import type { LeagueView } from "#lib/db/published.ts";
import {
  BY_SEASON,
  BY_TEAM_GAME,
  metricRowSchema,
  metricTable,
  splitFilters,
} from "#lib/site/tables/metric-table.ts";
import { leagueEndpoint, NotFound } from "../endpoint.ts";

const teamFilters = splitFilters.omit({ team: true, split: true, minAge: true, maxAge: true, rookies: true });

async function forTeam(view: LeagueView, abbrev: string, query: SplitFilters): Promise<SplitFilters> {
  if (!(await teamNames(view)).find(abbrev))
    throw new NotFound(`No ${view.league.name} team has that abbreviation.`);
  await checkFilters(view, "teams", query);
  return { season: "all", ...query, team: abbrev };
}

export const teamSeasons = leagueEndpoint({
  path: "/{league}/teams/{abbrev}",
  summary: "A franchise's numbers by season; every season unless some are named",
  query: teamFilters,
  row: metricRowSchema(BY_SEASON),
  async answer(view, { query, path }) {
    const table = await queryBySeason(view, "teams", await forTeam(view, path.abbrev, query));
    return metricTable(view, "teams", query, table, BY_SEASON);
  },
});

export const teamGames = leagueEndpoint({
  path: "/{league}/teams/{abbrev}/games",
  summary: "A franchise's game log; every season unless some are named",
  query: teamFilters,
  row: metricRowSchema(BY_TEAM_GAME),
  async answer(view, { query, path }) {
    const table = await queryByGame(view, "teams", await forTeam(view, path.abbrev, query));
    return metricTable(view, "teams", query, table, BY_TEAM_GAME);
  },
});
