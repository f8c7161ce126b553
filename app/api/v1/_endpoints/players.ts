import { z } from "zod";
import { checkFilters } from "#lib/db/boards/check-filters.ts";
import { queryByGame, queryBySeason } from "#lib/db/boards/splits.ts";
import { queryPlayers } from "#lib/db/directory/players.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import {
  BY_GAME,
  BY_SEASON,
  metricRowSchema,
  metricTable,
  splitFilters,
} from "#lib/site/tables/metric-table.ts";
import { leagueEndpoint } from "../endpoint.ts";
import { findPlayer } from "../lookup.ts";

export const players = leagueEndpoint({
  path: "/{league}/players",
  summary: "Every player, as of their latest game",
  query: z.object({}),
  row: z.object({
    player_id: z.int(),
    name: z.string(),
    position: z.string(),
    hand: z.enum(["L", "R"]).nullable(),
    birth_date: z.iso.date().nullable(),
    team: z.string(),
    first_season: z.string(),
    last_season: z.string(),
  }),
  answer: async (view) => ({
    rows: (await queryPlayers(view))
      .toSorted((a, b) => a.id - b.id)
      .map((player) => ({
        player_id: player.id,
        name: player.name,
        position: player.position,
        hand: player.hand,
        birth_date: player.birthDate,
        team: player.teamAbbrev,
        first_season: seasonLabel(player.firstSeason),
        last_season: seasonLabel(player.lastSeason),
      })),
  }),
});

export const playerSeasons = leagueEndpoint({
  path: "/{league}/players/{id}",
  summary: "A player's numbers by season; every season unless some are named",
  query: splitFilters,
  row: metricRowSchema(BY_SEASON),
  async answer(view, { query, path }) {
    const { id, subject } = await findPlayer(view, path.id);
    await checkFilters(view, subject, query);
    const table = await queryBySeason(view, subject, { ...query, playerIds: [id] });
    return metricTable(view, subject, query, table, BY_SEASON);
  },
});

export const playerGames = leagueEndpoint({
  path: "/{league}/players/{id}/games",
  summary: "A player's game log; every season unless some are named",
  query: splitFilters.omit({ split: true }),
  row: metricRowSchema(BY_GAME),
  async answer(view, { query, path }) {
    const { id, subject } = await findPlayer(view, path.id);
    await checkFilters(view, subject, query);
    const table = await queryByGame(view, subject, { season: "all", ...query, playerIds: [id] });
    return metricTable(view, subject, query, table, BY_GAME);
  },
});
