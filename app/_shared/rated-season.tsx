import { AsItStood } from "#components/controls/as-it-stood.tsx";
import { SeasonSelect } from "#components/controls/hockey-selects.tsx";
import { playerHref } from "#components/layout/addresses.ts";
import { filterParams, type RatingFilters } from "#lib/boards/filters.ts";
import { queryRatedSeasons } from "#lib/db/ratings/queries.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { chooseSeason } from "#lib/ratings/summary.ts";
import type { PageContext } from "./league-page.tsx";

/** The rated season that a page is asked for, as it stood on `to`, with its two controls. Null until one is rated. */
export async function readRatedSeason(
  { view, league, read }: PageContext,
  filters: Pick<RatingFilters, "season" | "to">,
) {
  const everySeason = await queryRatedSeasons(view);
  const asItStood = filters.to ? await queryRatedSeasons(view, filters.to) : everySeason;
  const isLoaded = everySeason.some(({ season }) => season === filters.season);
  const hadRatings = asItStood.some(({ season }) => !isLoaded || season === filters.season);
  const [rated, to] = hadRatings ? [asItStood, filters.to] : [everySeason, undefined];
  const head = chooseSeason(rated, filters.season);
  if (!head) return null;
  const { season } = head;
  if (!hadRatings)
    read.refuse("to", "is before the first ratings, which are kept from the end of a season's first month");
  if (filters.season && !isLoaded) read.missSeason(filters.season, seasonLabel(season));
  return {
    rated,
    head,
    to,
    hrefOf: ({ id }: { id: number }) => playerHref(league.id, id, filterParams({ season, to })),
    controls: (
      <>
        <SeasonSelect seasons={everySeason.map((each) => each.season)} value={season} clears={["to"]} />
        <AsItStood to={to} />
      </>
    ),
  };
}
