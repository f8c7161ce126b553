import { and, eq } from "drizzle-orm";
import type { Season } from "#lib/hockey/season.ts";
import { qualifyingMinutes } from "#lib/metrics/board.ts";
import { type RankedBoard, type RatedRow, rankBy, ratingMetrics } from "#lib/metrics/ratings/board.ts";
import type { RatingFilters } from "#lib/metrics/ratings/filters.ts";
import type { Span, StoredRating } from "#lib/metrics/ratings/skater-ratings.ts";
import { coverageOf, type RatedSeasonHead } from "#lib/metrics/ratings/summary.ts";
import { cached } from "../cache.ts";
import type { LeagueView } from "../published.ts";
import { ratingSeasons, skaterRatings } from "../schema/ratings.ts";
import { playerNames, teamNames } from "./names.ts";

/** The seasons that have been rated, oldest first. */
export function queryRatedSeasons({ db, snapshot }: LeagueView): Promise<RatedSeasonHead[]> {
  const { season, key, summary } = ratingSeasons;
  return db
    .select({ season, key, summary })
    .from(ratingSeasons)
    .where(eq(ratingSeasons.snapshotId, snapshot.id))
    .orderBy(season);
}

/** Makes the function that turns stored ratings into rows. */
async function ratingRows(view: LeagueView) {
  const [players, teams] = await Promise.all([playerNames(view), teamNames(view)]);
  const { valuesOf } = ratingMetrics(view.league);
  return (rating: StoredRating): RatedRow => {
    const { playerId, season } = rating;
    const { name = "Unknown", lastName = name } = players.get(playerId) ?? {};
    const abbrevOf = (id: number) =>
      teams.all.findLast((team) => team.id === id && team.season <= season)?.abbrev ?? [];
    return {
      key: String(playerId),
      id: playerId,
      name,
      sortName: `${lastName} ${name}`,
      playerIds: [playerId],
      position: rating.position,
      teams: rating.teamIds.flatMap(abbrevOf),
      values: valuesOf(rating),
    };
  };
}

function queryAllRatings(
  view: LeagueView,
  { season, key }: RatedSeasonHead,
  span: Span,
): Promise<RatedRow[]> {
  return cached(view, `ratings ${season} ${span} ${key}`, async () => {
    const stored = await view.db
      .select()
      .from(skaterRatings)
      .where(
        and(
          eq(skaterRatings.snapshotId, view.snapshot.id),
          eq(skaterRatings.season, season),
          eq(skaterRatings.span, span),
        ),
      );
    return stored.map(await ratingRows(view));
  });
}

/** The ratings leaderboard of one of `rated`, by `usualSort` unless the filters name a metric. */
export async function queryRatingBoard(
  view: LeagueView,
  rated: RatedSeasonHead[],
  head: RatedSeasonHead,
  filters: Partial<RatingFilters>,
  usualSort = "rapm",
): Promise<RankedBoard & { seasons: Season[] }> {
  const span = filters.span === "3" ? 3 : 1;
  const { position, team } = filters;
  const rows = (await queryAllRatings(view, head, span)).filter(
    (row) =>
      (!position || (position === "D") === (row.position === "D")) && (!team || row.teams.includes(team)),
  );
  const minToi = filters.minToi ?? qualifyingMinutes(rows.map(({ values }) => values.toi ?? 0));
  const qualified = rows.filter(({ values }) => (values.toi ?? 0) >= minToi);
  const { seasons } = head.summary.spans[span];
  return {
    ...rankBy(qualified, ratingMetrics(view.league).metrics, filters, usualSort),
    minToi,
    seasons,
    coverage: coverageOf(rated.filter(({ season }) => seasons.includes(season))),
  };
}

/** A skater's ratings in every season, oldest first, over both spans. */
export async function queryRatingHistory(view: LeagueView, playerId: number) {
  const stored = await view.db
    .select()
    .from(skaterRatings)
    .where(and(eq(skaterRatings.snapshotId, view.snapshot.id), eq(skaterRatings.playerId, playerId)))
    .orderBy(skaterRatings.season);
  const rowOf = await ratingRows(view);
  return stored.map((rating) => ({ season: rating.season, span: rating.span, ...rowOf(rating) }));
}

/** Every skater's stored ratings, for studies. */
export function readAllRatings({ db, snapshot }: LeagueView): Promise<StoredRating[]> {
  const { season, span, playerId, snapshotId } = skaterRatings;
  return db.select().from(skaterRatings).where(eq(snapshotId, snapshot.id)).orderBy(season, span, playerId);
}
