import { allowingForTeams } from "#lib/forecasts/in-game.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import {
  forecastsOf,
  MINUTE_MIDDLES,
  type WinCalibration,
  winCalibration,
} from "#lib/ratings/win-calibration.ts";
import { forecastSettingsOf } from "#lib/walk/forecast-settings.ts";
import type { StudyInputs } from "../inputs.ts";
import { Needs, type Study, seasonResults } from "../study.ts";

export interface SeasonWinCalibration extends WinCalibration {
  season: Season;
  /** The Brier score of the line for two average teams. */
  averageBrier: number;
}

async function calibrate(inputs: StudyInputs, season: Season): Promise<SeasonWinCalibration | null> {
  const settings = forecastSettingsOf(inputs.release);
  const curves = await inputs.winCurves(season);
  const games = (await inputs.forecasts(season)).flatMap(({ gameId, type, homeWinLineups, bootstrap }) => {
    const curve = curves.get(gameId);
    if (!curve || homeWinLineups === null || bootstrap) return [];
    const average = forecastsOf(curve);
    const allow = allowingForTeams({ type, forecast: homeWinLineups, average: curve[0][1] }, settings);
    const byMinute = average.byMinute.map((chance, minute) => allow(MINUTE_MIDDLES[minute], chance));
    return [{ average, published: { ...average, byMinute } }];
  });
  if (games.length === 0) return null;
  return {
    season,
    ...winCalibration(games.map(({ published }) => published)),
    averageBrier: winCalibration(games.map(({ average }) => average)).brier,
  };
}

/** The line on a game's page, held to the results. */
export const winStudy: Study<{ seasons: SeasonWinCalibration[] }> = {
  id: "win-probability",
  title: "Win probability against results",
  version: 1,
  reads: ["forecasts", "ratings"],
  async run(inputs) {
    const seasons = await seasonResults(inputs, calibrate);
    return seasons.length > 0 ? { seasons } : new Needs("games played after the league's first few");
  },
  tables: ({ seasons }) => ({
    deciles: seasons.flatMap(({ season, deciles }) =>
      deciles.map(({ standardError, ...decile }) => ({
        season: seasonLabel(season),
        ...decile,
        standard_error: standardError,
      })),
    ),
  }),
};
