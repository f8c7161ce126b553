import { type Query, readId } from "#app/_shared/query.ts";
import { metricFilters } from "#lib/boards/filters.ts";
import { readParams } from "#lib/boards/params.ts";
import { queryGameDetail } from "#lib/db/games/game-detail.ts";
import type { LeagueView } from "#lib/db/published.ts";

/** What the page, its description and its share image all start from. Undefined for an unknown id. */
export async function loadGame(view: LeagueView, id: string, query: Query) {
  const { variant } = readParams(metricFilters, query);
  const detail = await queryGameDetail(view, readId(id) ?? -1, variant);
  return detail && { ...detail, variant };
}
