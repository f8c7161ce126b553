import { z } from "zod";
import { gameFilters } from "#lib/boards/filters.ts";
import { choice, seasonParam } from "#lib/boards/params.ts";
import { checkGameFilters } from "#lib/db/boards/check-filters.ts";
import { seasonsBegunBy } from "#lib/db/published.ts";
import { queryEnvironment, queryTalentStandings } from "#lib/db/scoring/talent.ts";
import { queryTalentHistory } from "#lib/db/scoring/talent-history.ts";
import { ROLES } from "#lib/ekf/settings.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { leagueEndpoint } from "../endpoint.ts";
import { findPlayer } from "../lookup.ts";

const estimate = { mean: z.number().describe("On the logit scale."), variance: z.number() };
const dated = { date: z.iso.date(), season: z.string() };

const lastDay = gameFilters.pick({ to: true });

export const talent = leagueEndpoint({
  path: "/{league}/talent",
  summary: "Each player's talent estimate after their last game of a season, best first",
  query: lastDay.extend({
    season: seasonParam
      .optional()
      .describe("A season such as 2023-24. The latest by the last day, unless given."),
    role: choice(ROLES).optional().describe("Finishing or saving only."),
  }),
  row: z.object({
    player_id: z.int(),
    name: z.string(),
    position: z.string(),
    role: z.enum(ROLES),
    ...estimate,
    shots: z.int(),
  }),
  async answer(view, { query }) {
    await checkGameFilters(view, query);
    const season =
      query.season ?? seasonsBegunBy(view.snapshot, query.to).at(-1) ?? view.snapshot.seasons[0].season;
    const rows = (await queryTalentStandings(view, season, query.to))
      .filter(({ role }) => role === (query.role ?? role))
      .map(({ id, name, position, role, mean, variance, shots }) => ({
        player_id: id,
        name,
        position,
        role,
        mean,
        variance,
        shots,
      }));
    return { rows, about: { season: seasonLabel(season) } };
  },
});

export const playerTalent = leagueEndpoint({
  path: "/{league}/players/{id}/talent",
  summary: "A player's talent estimate after every game with a modelled shot",
  query: lastDay,
  row: z.object({ game_id: z.int(), ...dated, role: z.enum(ROLES), ...estimate, shots: z.int() }),
  async answer(view, { path, query }) {
    const points = await queryTalentHistory(view, (await findPlayer(view, path.id)).id);
    return {
      rows: points
        .filter(({ date }) => date <= (query.to ?? date))
        .map(({ gameId, ...point }) => ({
          game_id: gameId,
          ...point,
          season: seasonLabel(point.season),
        })),
    };
  },
});

export const environment = leagueEndpoint({
  path: "/{league}/environment",
  summary: "The league's scoring environment after each day of games",
  query: lastDay,
  row: z.object({ ...dated, ...estimate }),
  answer: async (view, { query }) => ({
    rows: (await queryEnvironment(view, query.to)).map((point) => ({
      ...point,
      season: seasonLabel(point.season),
    })),
  }),
});
