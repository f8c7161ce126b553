import { readSeasonToForecast, readStateBefore } from "#lib/db/forecasts/inputs.ts";
import { forecastStates, gameForecasts, teamStrengths } from "#lib/db/forecasts/schema.ts";
import { packJson } from "#lib/db/packed-json.ts";
import { edgeOf } from "#lib/forecasts/forecast.ts";
import { forecastSeason } from "#lib/forecasts/forecaster.ts";
import { driversOf, type GameForecast, goalsOf } from "#lib/forecasts/game-forecast.ts";
import { homeWins } from "#lib/forecasts/games.ts";
import { resultChances } from "#lib/forecasts/scores.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { type ForecastSettings, forecastSettingsOf } from "#lib/walk/forecast-settings.ts";
import { defineDataset } from "./dataset.ts";

function forecastRow(forecast: GameForecast, settings: ForecastSettings) {
  const { game, morning, faceoff, goalies, bootstrap } = forecast;
  const [drivers, faceoffDrivers] = [driversOf(morning, settings), faceoff && driversOf(faceoff, settings)];
  const goals = goalsOf(forecast, settings);
  const results = resultChances(edgeOf(drivers), goals, settings.scores);
  return {
    gameId: game.id,
    type: game.type,
    date: game.date,
    homeTeamId: game.home.id,
    awayTeamId: game.away.id,
    homeAbbrev: game.home.abbrev,
    awayAbbrev: game.away.abbrev,
    homeWin: sigmoid(edgeOf(drivers)),
    extraTime: results.homeExtraTime + results.awayExtraTime,
    homeGoals: results.homeGoals,
    awayGoals: results.awayGoals,
    goals,
    drivers,
    goalies,
    bootstrap,
    homeWinLineups: faceoffDrivers && sigmoid(edgeOf(faceoffDrivers)),
    faceoffDrivers,
    homeWon: game.play && homeWins(game.play),
  };
}

/** Every team's strength by day, and every game's odds. */
export const forecasts = defineDataset({
  id: "forecasts",
  label: "Forecasting games",
  version: 2,
  reads: ["fixtures"],
  per: "season",
  tables: { teamStrengths, gameForecasts, forecastStates },
  async *compute({ view, league, release, games, due }) {
    const settings = forecastSettingsOf(release);
    let before = await readStateBefore(view, due[0]);
    for (const season of due) {
      const toForecast = await readSeasonToForecast(view, games, season);
      const { forecasts, days, state } = forecastSeason(league, settings, toForecast, before);
      before = state;
      yield {
        teamStrengths: days.flatMap(({ teams, ...day }) => teams.map((team) => ({ ...day, ...team }))),
        gameForecasts: forecasts.map((forecast) => forecastRow(forecast, settings)),
        forecastStates: [{ packed: packJson(state) }],
      };
    }
  },
});
