import { readId } from "#app/_shared/query.ts";
import type { QueryReader } from "#app/_shared/query-reader.ts";
import { metricFilters } from "#lib/boards/filters.ts";
import { describeGames } from "#lib/boards/scope-words.ts";
import { queryGameDetail } from "#lib/db/games/game-detail.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { formatDate } from "#lib/format/format.ts";

/** What the page, its description and its share image all start from. Undefined for an unknown id. */
export async function loadGame(view: LeagueView, id: string, read: QueryReader) {
  const { variant } = read.filters(metricFilters.pick({ variant: true }));
  const detail = await queryGameDetail(view, readId(id) ?? -1, variant);
  if (detail) {
    const { home, away, date } = detail.summary;
    const { season, type } = detail.game;
    read.describe({
      subject: `${away.name} at ${home.name}, ${formatDate(date)}`,
      games: describeGames({ season, type }),
    });
  }
  return detail && { ...detail, variant };
}
