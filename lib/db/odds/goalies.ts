import { metricIds } from "#lib/boards/catalogue.ts";
import { forecastSaves } from "#lib/forecasts/season/cool-off.ts";
import { addDays } from "#lib/hockey/days.ts";
import type { Season } from "#lib/hockey/season.ts";
import { queryTotals } from "../boards/splits.ts";
import type { LeagueView } from "../published.ts";
import { computeSeasonTalent } from "../scoring/talent.ts";

const COLUMNS = metricIds("sa ga xga_on_goal");

/** Each regular goalie's save percentage through `to`, the forecast made then for the rest, and what it has been since. */
export async function queryGoalieForecasts(view: LeagueView, season: Season, to: string) {
  async function totals(days: { from?: string; to?: string }) {
    const { rows } = await queryTotals(view, "goalies", { season, ...days, columns: COLUMNS });
    return rows.map(({ id, name, teams, values }) => ({
      id,
      name,
      team: teams.at(-1),
      shots: values.sa ?? 0,
      goals: values.ga ?? 0,
      expected: values.xga_on_goal ?? 0,
    }));
  }
  const estimates = await computeSeasonTalent(view, season, to, "goalie");
  const talents = new Map(estimates.map(({ playerId, mean }) => [playerId, mean]));
  const soFar = (await totals({ to })).map((goalie) => ({ ...goalie, talent: talents.get(goalie.id) ?? 0 }));
  const later = await totals({ from: addDays(to, 1) });
  return forecastSaves(soFar).map((goalie) => {
    const { shots = 0, goals = 0 } = later.find(({ id }) => id === goalie.id) ?? {};
    return { ...goalie, shotsSince: shots, since: shots > 0 ? 1 - goals / shots : null };
  });
}
