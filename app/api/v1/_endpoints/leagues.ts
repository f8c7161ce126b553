import { z } from "zod";
import { listPublished } from "#lib/db/published.ts";
import { LEAGUE_IDS } from "#lib/hockey/league.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { leagueEndpoint, type SiteEndpoint } from "../endpoint.ts";

export const leagues: SiteEndpoint = {
  path: "/leagues",
  summary: "The leagues that have games",
  query: z.object({}),
  row: z.object({
    league: z.enum(LEAGUE_IDS),
    name: z.string(),
    simulated: z.boolean(),
    records_misses: z.boolean(),
    release: z.string(),
    last_game_date: z.iso.date(),
    credit: z.string(),
  }),
  async answerForSite(db) {
    const published = await listPublished(db);
    published.sort((a, b) => LEAGUE_IDS.indexOf(a.league) - LEAGUE_IDS.indexOf(b.league));
    const rows = published.map(({ league, releaseName, lastGameDate }) => ({
      league,
      name: LEAGUES[league].fullName,
      simulated: LEAGUES[league].simulated,
      records_misses: LEAGUES[league].recordsMisses,
      release: releaseName,
      last_game_date: lastGameDate,
      credit: LEAGUES[league].credit,
    }));
    return { rows };
  },
};

export const seasons = leagueEndpoint({
  path: "/{league}/seasons",
  summary: "A league's seasons, and how many of their games have shifts",
  query: z.object({}),
  row: z.object({
    season: z.string(),
    first_date: z.iso.date(),
    last_date: z.iso.date(),
    regular_games: z.int(),
    playoff_games: z.int(),
    games_with_shifts: z.int(),
    games_estimated_shifts: z.int(),
  }),
  answer: async ({ snapshot }) => ({
    rows: snapshot.seasons.map(({ season, firstDate, lastDate, regular, playoffs }) => ({
      season: seasonLabel(season),
      first_date: firstDate,
      last_date: lastDate,
      regular_games: regular.games,
      playoff_games: playoffs.games,
      games_with_shifts: regular.withShifts + playoffs.withShifts,
      games_estimated_shifts: regular.withEstimatedShifts + playoffs.withEstimatedShifts,
    })),
  }),
});
