import { type Query, readChoice, readId } from "#app/_shared/query.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { queryGameDetail } from "#lib/db/queries/game-detail.ts";
import { DEFAULT_FILTERS } from "#lib/metrics/filters.ts";
import { VARIANTS } from "#lib/xg/variants.ts";

/** What the page, its description and its share image all start from. Undefined for an unknown id. */
export async function loadGame(view: LeagueView, id: string, query: Query) {
  const variant = readChoice(query.variant, VARIANTS, DEFAULT_FILTERS.variant);
  const detail = await queryGameDetail(view, readId(id) ?? -1, variant);
  return detail && { ...detail, variant };
}
