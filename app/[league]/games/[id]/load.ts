import { type Query, readId } from "#app/_shared/query.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { queryGameDetail } from "#lib/db/queries/game-detail.ts";
import { metricFilters } from "#lib/metrics/filters.ts";
import { readParams } from "#lib/metrics/params.ts";

/** What the page, its description and its share image all start from. Undefined for an unknown id. */
export async function loadGame(view: LeagueView, id: string, query: Query) {
  const { variant } = readParams(metricFilters, query);
  const detail = await queryGameDetail(view, readId(id) ?? -1, variant);
  return detail && { ...detail, variant };
}
