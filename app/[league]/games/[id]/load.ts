import { readId } from "#app/_shared/query.ts";
import type { QueryReader } from "#app/_shared/query-reader.ts";
import { metricFilters } from "#lib/boards/filters.ts";
import { teamPlaces } from "#lib/db/directory/names.ts";
import { querySchedule, queryScheduledGame } from "#lib/db/fixtures/queries.ts";
import { queryForecast } from "#lib/db/forecasts/queries.ts";
import { queryGameDetail } from "#lib/db/games/game-detail.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { seriesWords } from "#lib/hockey/standings/series-words.ts";

async function loadReport(view: LeagueView, id: number, read: QueryReader) {
  const { variant } = read.filters(metricFilters.pick({ variant: true }));
  const detail = await queryGameDetail(view, id, variant);
  return detail && { ...detail, variant };
}

async function loadPreview(view: LeagueView, id: number) {
  const game = await queryScheduledGame(view, id);
  if (!game) return undefined;
  const schedule = await querySchedule(view, game.season);
  return {
    game,
    places: teamPlaces(game, schedule.teams),
    series: seriesWords(view.league, schedule, id),
    forecast: await queryForecast(view, id),
  };
}

export type Report = NonNullable<Awaited<ReturnType<typeof loadReport>>>;
export type Preview = NonNullable<Awaited<ReturnType<typeof loadPreview>>>;

/** What the page, its description and its share image all start from. It has neither for an unknown id. */
export async function loadGame(view: LeagueView, id: string, read: QueryReader) {
  const gameId = readId(id) ?? -1;
  const report = await loadReport(view, gameId, read);
  return { report, preview: report ? undefined : await loadPreview(view, gameId) };
}
