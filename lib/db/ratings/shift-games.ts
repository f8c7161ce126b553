import { and, desc, eq, lte, type SQL } from "drizzle-orm";
import { allowingForTeams } from "#lib/forecasts/in-game.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { GameStory } from "#lib/ratings/game-story.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import { forecastSettingsOf } from "#lib/walk/forecast-settings.ts";
import { playerNames } from "../directory/names.ts";
import { queryForecast } from "../forecasts/queries.ts";
import { unpackJson } from "../packed-json.ts";
import type { LeagueView } from "../published.ts";
import { scoredGames } from "../scoring/schema.ts";
import { gameStories, shiftGames } from "./schema.ts";

/** Undefined until the game has been rated. Its win probability starts from its forecast, once it has one. */
export async function queryGameStory(view: LeagueView, gameId: number): Promise<GameStory | undefined> {
  const { db, snapshot } = view;
  const [row] = await db
    .select({ packed: gameStories.packed })
    .from(gameStories)
    .where(and(eq(gameStories.snapshotId, snapshot.id), eq(gameStories.gameId, gameId)));
  if (!row) return undefined;
  const story = unpackJson<GameStory>(row.packed);
  const forecast = await queryForecast(view, gameId);
  if (!forecast?.homeWinLineups) return story;
  const opening = { type: forecast.type, forecast: forecast.homeWinLineups, average: story.winCurve[0][1] };
  const allow = allowingForTeams(opening, forecastSettingsOf(snapshot.release));
  return {
    ...story,
    winCurve: story.winCurve.map(([second, chance]) => [second, roundTo(allow(second, chance), 3)]),
  };
}

/** By game's id, for two average teams. */
export async function readWinCurves({ db, snapshot }: LeagueView, season: Season) {
  const rows = await db
    .select()
    .from(gameStories)
    .where(and(eq(gameStories.snapshotId, snapshot.id), eq(gameStories.season, season)));
  return new Map(rows.map(({ gameId, packed }) => [gameId, unpackJson<GameStory>(packed).winCurve]));
}

/** Single games are offered only where their shifts were recorded. */
function recordedGames({ db, snapshot }: LeagueView, season: Season, more: SQL | undefined) {
  const { gameId, playerId, seconds, shifts, netXg, xgax, wpax } = shiftGames;
  const { date, homeAbbrev, awayAbbrev } = scoredGames;
  return db
    .select({ gameId, playerId, seconds, shifts, netXg, xgax, wpax, date, homeAbbrev, awayAbbrev })
    .from(shiftGames)
    .innerJoin(
      scoredGames,
      and(
        eq(scoredGames.snapshotId, snapshot.id),
        eq(scoredGames.season, season),
        eq(scoredGames.gameId, gameId),
      ),
    )
    .where(
      and(
        eq(shiftGames.snapshotId, snapshot.id),
        eq(shiftGames.season, season),
        eq(scoredGames.shiftSource, "recorded"),
        more,
      ),
    );
}

export function querySkaterShiftGames(view: LeagueView, season: Season, playerId: number) {
  return recordedGames(view, season, eq(shiftGames.playerId, playerId)).orderBy(scoredGames.date);
}

/** The season's best single games by WPAx, playoffs included. */
export async function queryBestShiftGames(view: LeagueView, season: Season, count: number, to?: string) {
  const best = await recordedGames(view, season, to ? lte(scoredGames.date, to) : undefined)
    .orderBy(desc(shiftGames.wpax), shiftGames.playerId)
    .limit(count);
  const players = await playerNames(view);
  return best.map((row) => ({ ...row, name: players.get(row.playerId)?.distinctName ?? "Unknown" }));
}
