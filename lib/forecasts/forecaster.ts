// Time: forecast a day's games, and only then learn from them.

import { groups } from "d3-array";
import { addDays } from "#lib/hockey/days.ts";
import { SIDES } from "#lib/hockey/game.ts";
import { inBubble, type League } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { ForecastSettings } from "#lib/walk/forecast-settings.ts";
import { forecastGame, type GameForecast } from "./game-forecast.ts";
import type { ForecastTeam, GameToForecast } from "./games.ts";
import type { SkaterProjection } from "./lineups.ts";
import { type ForecastState, learnDay, openSeason } from "./state.ts";
import { strengthsOf, type TeamStrength } from "./strength.ts";

export interface SeasonToForecast {
  season: Season;
  /** Played or not, in order of play. */
  games: readonly GameToForecast[];
  /** None in a league's first season. */
  projections?: readonly SkaterProjection[];
}

export interface SeasonForecast {
  forecasts: GameForecast[];
  /** On the day before opening night, and after each day of games. */
  days: { date: string; leagueGoals: number; teams: TeamStrength[] }[];
  /** After the last game played. */
  state: ForecastState;
}

function teamsOf(games: readonly GameToForecast[]): ForecastTeam[] {
  const byId = new Map(games.flatMap((game) => SIDES.map((side) => [game[side].id, game[side]] as const)));
  return [...byId.values()];
}

/** `before` is the state at the end of the last season, if there was one. */
export function forecastSeason(
  league: League,
  settings: ForecastSettings,
  { season, games, projections = [] }: SeasonToForecast,
  before?: ForecastState,
): SeasonForecast {
  const state = openSeason(season, projections, settings, before);
  const teams = teamsOf(games);
  const result: SeasonForecast = { forecasts: [], days: [], state };
  const record = (date: string) =>
    result.days.push({ date, leagueGoals: state.leagueGoals, teams: strengthsOf(state, teams, settings) });

  const lastGames = new Map<number, GameToForecast>();
  function forecast(game: GameToForecast, yesterday?: string) {
    const [home, away] = SIDES.map((side) => {
      const last = lastGames.get(game[side].id);
      return { backToBack: last !== undefined && last.date === yesterday, isNext: last?.play !== null };
    });
    const neutralIce = inBubble(league, game.date);
    result.forecasts.push(forecastGame(state, game, { home, away, neutralIce }, settings));
  }

  // A game that is postponed, or whose day has passed unplayed, tires nobody, and is forecast as things stand now.
  const latest = games.findLast(({ play }) => play)?.date ?? "";
  const isOverdue = ({ play, date, postponed }: GameToForecast) => !play && (postponed || date < latest);
  const onTime = games.filter((game) => !isOverdue(game));
  if (games.length > 0) record(addDays((onTime[0] ?? games[0]).date, -1));
  for (const [date, day] of groups(onTime, (game) => game.date)) {
    const yesterday = addDays(date, -1);
    for (const game of day) forecast(game, yesterday);
    for (const game of day) for (const side of SIDES) lastGames.set(game[side].id, game);
    const played = day.flatMap(({ play, ...game }) => (play ? [{ ...game, play }] : []));
    if (played.length === 0) continue;
    learnDay(state, played, inBubble(league, date), settings);
    record(date);
  }
  for (const game of games.filter(isOverdue)) forecast(game);
  return result;
}
