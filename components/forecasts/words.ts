import { listWords } from "#lib/format/format.ts";
import type { League } from "#lib/hockey/league.ts";
import { findLeague } from "#lib/hockey/leagues.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import type { ForecastSettings } from "#lib/walk/forecast-settings.ts";

/** Which games the forecasts' settings saw, and what that means for this league's record. */
export function fittedOnWords({ fittedOn }: ForecastSettings, league: League): string {
  const name = findLeague(fittedOn.league)?.name ?? fittedOn.league;
  const chosen = `The settings were chosen on the ${name} regular ${fittedOn.seasons.length === 1 ? "season" : "seasons"} of ${listWords(fittedOn.seasons.map(seasonLabel))}`;
  return fittedOn.league === league.id
    ? `${chosen}, so those scores are a little flattering. They saw no other season.`
    : `${chosen}, and carried over to this league.`;
}
