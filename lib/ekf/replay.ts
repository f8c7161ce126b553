import type { Season } from "#lib/hockey/season.ts";
import { type FilterGame, filterDay } from "./filter.ts";
import { crossOffseason } from "./offseason.ts";
import type { FilterSettings } from "./settings.ts";
import type { FilterState } from "./state.ts";
import type { LogitTerms } from "./variants.ts";

export interface ReplayDay {
  date: string;
  season: Season;
  games: readonly FilterGame[];
}

/** Runs the filter alone over base logits that are already known, to try other settings. Returns each game's terms. */
export function replayFilter(
  state: FilterState,
  settings: FilterSettings,
  days: readonly ReplayDay[],
  trackingStart: string | null,
): LogitTerms[] {
  return days.flatMap(({ date, season, games }) => {
    if (season > state.season) crossOffseason(state, settings, season);
    return filterDay(state, settings, { date, games, trackingStart, talent: true });
  });
}
