// Fits the forecasts' coefficients to played seasons. How fast the filter learns is left as it is.

import { mean, sum } from "d3-array";
import { SIDES } from "#lib/hockey/game.ts";
import type { League } from "#lib/hockey/league.ts";
import { clamp } from "#lib/stats/clamp.ts";
import { buildDesignMatrix } from "#lib/stats/design-matrix.ts";
import { logLoss } from "#lib/stats/log-loss.ts";
import { fitLogistic } from "#lib/stats/logistic.ts";
import { recordFrom } from "#lib/stats/record-from.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import type { ForecastSettings } from "#lib/walk/forecast-settings.ts";
import { edgeOf } from "./forecast.ts";
import { forecastSeason, type SeasonForecast, type SeasonToForecast } from "./forecaster.ts";
import { driversOf, type GameForecast, goalsOf, type Term, type Terms } from "./game-forecast.ts";
import { type GamePlay, homeWins, regulationGoals } from "./games.ts";
import { scoreChances } from "./scores.ts";

/** The starting settings count as this many games, so that a small league moves them little. */
const PRIOR_GAMES = 600;
/** The shares of a season after which the spread of the remaining results is measured. */
const CHECKPOINTS = [0, 0.25, 0.5];
const MARGIN_STEPS = 8;

type Played = GameForecast & { faceoff: Terms; play: GamePlay };

export function replaySeasons(
  league: League,
  settings: ForecastSettings,
  seasons: readonly SeasonToForecast[],
): SeasonForecast[] {
  const replayed: SeasonForecast[] = [];
  for (const season of seasons)
    replayed.push(forecastSeason(league, settings, season, replayed.at(-1)?.state));
  return replayed;
}

/** Regular-season games whose forecasts knew nothing of later ones. */
function fairGames({ forecasts }: SeasonForecast): Played[] {
  return forecasts.flatMap(({ faceoff, ...forecast }) => {
    const { play, type } = forecast.game;
    return play && faceoff && type === "regular" && !forecast.bootstrap
      ? [{ ...forecast, faceoff, play }]
      : [];
  });
}

const morningEdge = ({ morning }: GameForecast, settings: ForecastSettings) =>
  edgeOf(driversOf(morning, settings));
const rounded = (value: number) => Number(value.toPrecision(3));

/** Of the morning's forecasts, over the games that a fit would use. */
export function morningLoss(seasons: readonly SeasonForecast[], settings: ForecastSettings) {
  const games = seasons.flatMap(fairGames);
  const chances = games.map((game) => sigmoid(morningEdge(game, settings)));
  return {
    games: games.length,
    loss: logLoss(
      chances,
      games.map(({ play }) => Number(homeWins(play))),
    ),
  };
}

/** The morning's terms are the expected values of the faceoff's, so one set of coefficients serves both. */
export function fitEdge(
  seasons: readonly SeasonForecast[],
  start: ForecastSettings["edge"],
  priorGames = PRIOR_GAMES,
): ForecastSettings["edge"] {
  const games = seasons.flatMap(fairGames);
  const terms = Object.keys(start) as Term[];
  const coefficients = fitLogistic({
    design: buildDesignMatrix(games.length, terms.length, (row, put) => {
      for (const [column, term] of terms.entries()) put(column, games[row].faceoff[term]);
    }),
    labels: games.map(({ play }) => Number(homeWins(play))),
    priorMean: terms.map((term) => start[term]),
    // An even game's information about a coefficient is a quarter of its term squared.
    penalty: terms.map((term) => (priorGames * (mean(games, ({ faceoff }) => faceoff[term] ** 2) || 1)) / 4),
  });
  return recordFrom(terms, (_, at) => rounded(coefficients[at]));
}

function blend(start: number, fitted: number, games: number): number {
  return Number.isFinite(fitted)
    ? rounded((PRIOR_GAMES * start + games * fitted) / (PRIOR_GAMES + games))
    : start;
}

/** Scales each margin's weight until an average game gives it as often as the league did. */
function fitMargins(games: Played[], settings: ForecastSettings): ForecastSettings["scores"]["margins"] {
  const classOf = (home: number, away: number, extraTime: boolean) =>
    extraTime ? 0 : Math.min(3, Math.abs(home - away));
  const seen = [1, 1, 1, 1];
  for (const { play } of games)
    seen[classOf(play.home.score, play.away.score, play.ending !== "regulation")]++;
  const edge = Math.sqrt(mean(games, (game) => morningEdge(game, settings) ** 2) ?? 0);
  const goals = mean(games, (game) => goalsOf(game, settings)) ?? settings.scores.leagueGoals;
  const margins: [number, number, number] = [...settings.scores.margins];
  for (let step = 0; step < MARGIN_STEPS; step++) {
    const given = [0, 0, 0, 0];
    for (const { home, away, extraTime, chance } of scoreChances(edge, goals, {
      ...settings.scores,
      margins,
    }))
      given[classOf(home, away, extraTime)] += chance;
    for (const at of margins.keys()) margins[at] *= seen[at] / given[at] / (seen[3] / given[3]);
  }
  return margins;
}

function fitScores(games: Played[], settings: ForecastSettings): ForecastSettings["scores"] {
  const start = settings.scores;
  const blended = (from: number, fitted: number) => blend(from, fitted, games.length);
  const throughZero = (rows: Played[], x: (game: Played) => number, y: (game: Played) => number) =>
    sum(rows, (game) => x(game) * y(game)) / sum(rows, (game) => x(game) ** 2);
  const pace = throughZero(
    games,
    (game) => game.pace,
    (game) => regulationGoals(game.play) - game.leagueGoals,
  );
  // Near an even chance, the chance moves by a quarter of the log-odds.
  const extraTimeEdge = throughZero(
    games.filter(({ play }) => play.ending !== "regulation"),
    (game) => morningEdge(game, settings) / 4,
    ({ play }) => Number(homeWins(play)) - 0.5,
  );
  const [level, one, two] = fitMargins(games, settings).map((weight, at) =>
    blended(start.margins[at], weight),
  );
  return {
    leagueGoals: rounded(games[games.length - 1].leagueGoals),
    pace: blended(start.pace, clamp(pace, 0, 2)),
    margins: [level, one, two],
    extraTimeEdge: blended(start.extraTimeEdge, clamp(extraTimeEdge, 0, 1)),
  };
}

/**
 * Teams' wins over the rest of a season stray from the forecast by more than luck allows. The excess is what was
 * not known of their strength and how it then drifted, and both are in proportion to the drift squared.
 */
function fitDrift(seasons: readonly SeasonForecast[], settings: ForecastSettings): number {
  let [excess, allowedFor] = [0, 0];
  for (const season of seasons) {
    const games = fairGames(season);
    for (const share of games.length > 0 ? CHECKPOINTS : []) {
      const from = games[Math.floor(share * games.length)].game.date;
      const known = season.days.findLast(({ date }) => date < from)?.teams ?? [];
      const teams = new Map(known.map((team) => [team.teamId, { ...team, surprise: 0, luck: 0, left: 0 }]));
      for (const { game, morning, play } of games.filter(({ game }) => game.date >= from)) {
        const [home, away] = SIDES.map((side) => teams.get(game[side].id));
        if (!home || !away) continue;
        const { homeIce, rest } = driversOf(morning, settings);
        const chance = sigmoid(home.strength - away.strength + homeIce + rest);
        for (const team of [home, away]) {
          team.surprise += (team === home ? 1 : -1) * (Number(homeWins(play)) - chance);
          team.luck += chance * (1 - chance);
          team.left++;
        }
      }
      for (const { surprise, luck, left, sd } of teams.values()) {
        excess += surprise ** 2 - luck;
        allowedFor += luck ** 2 * (sd ** 2 + (settings.drift ** 2 * left) / 3);
      }
    }
  }
  return settings.drift * Math.sqrt(Math.max(0, excess) / allowedFor);
}

export interface FittedForecasts {
  settings: ForecastSettings;
  games: number;
  startingLoss: number;
  fittedLoss: number;
}

/** Null when the seasons hold no regular-season game past the bootstrap. */
export function fitForecasts(
  league: League,
  start: ForecastSettings,
  seasons: readonly SeasonToForecast[],
): FittedForecasts | null {
  const replayed = replaySeasons(league, start, seasons);
  const { games, loss: startingLoss } = morningLoss(replayed, start);
  if (games === 0) return null;
  const withEdge = { ...start, edge: fitEdge(replayed, start.edge) };
  const earlier = start.fittedOn.league === league.id ? start.fittedOn.seasons : [];
  const settings = {
    ...withEdge,
    fittedOn: {
      league: league.id,
      seasons: [...new Set([...earlier, ...seasons.map(({ season }) => season)])].sort((a, b) => a - b),
    },
    drift: blend(start.drift, fitDrift(replaySeasons(league, withEdge, seasons), withEdge), games),
    scores: fitScores(replayed.flatMap(fairGames), withEdge),
  };
  return { settings, games, startingLoss, fittedLoss: morningLoss(replayed, settings).loss };
}
