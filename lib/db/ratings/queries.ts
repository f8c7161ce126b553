import { and, eq } from "drizzle-orm";
import { playsAt, type RatedBoard, rankBoard, type SortableRow } from "#lib/boards/board.ts";
import { formulasFor, formulasOn, skaterFormulas } from "#lib/boards/catalogue.ts";
import type { RatingFilters } from "#lib/boards/filters.ts";
import { valuesOf } from "#lib/boards/rows.ts";
import type { League } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { RatingSpan, StoredRating } from "#lib/ratings/skater-ratings.ts";
import { coverageOf, type RatedSeasonHead } from "#lib/ratings/summary.ts";
import type { Sums } from "#lib/totals/sums.ts";
import { cached } from "../cache.ts";
import { playerNames, teamNames } from "../directory/names.ts";
import type { LeagueView } from "../published.ts";
import { ratingSeasons, skaterRatings } from "./schema.ts";

/** The seasons that have been rated, oldest first. */
export function queryRatedSeasons({ db, snapshot }: LeagueView): Promise<RatedSeasonHead[]> {
  const { season, key, summary } = ratingSeasons;
  return db
    .select({ season, key, summary })
    .from(ratingSeasons)
    .where(eq(ratingSeasons.snapshotId, snapshot.id))
    .orderBy(season);
}

/** The ratings board's columns. Its games and minutes are those that were rated, which leaves out games without shifts. */
export function ratingBoardFormulas(league: League) {
  return [...skaterFormulas(league, "gp toi"), ...formulasOn("ratings", formulasFor("skaters", league))];
}

/** Makes the function that turns stored ratings into rows. */
async function ratingRows(view: LeagueView) {
  const [players, teams] = await Promise.all([playerNames(view), teamNames(view)]);
  const formulas = ratingBoardFormulas(view.league);
  const [usage, ratings] = [formulasOn("totals", formulas), formulasOn("ratings", formulas)];
  return (rating: StoredRating): SortableRow => {
    const { playerId, season, games, allSeconds: seconds } = rating;
    const { name = "Unknown", lastName = name, position = rating.position } = players.get(playerId) ?? {};
    const abbrevOf = (id: number) =>
      teams.all.findLast((team) => team.id === id && team.season <= season)?.abbrev ?? [];
    return {
      key: String(playerId),
      id: playerId,
      name,
      sortName: `${lastName} ${name}`,
      // The position that every other table gives, unless the skater was rated at the other end.
      position: (position === "D") === (rating.position === "D") ? position : rating.position,
      teams: rating.teamIds.flatMap(abbrevOf),
      values: Object.assign(valuesOf(usage, { games, seconds } as Sums), valuesOf(ratings, rating)),
    };
  };
}

/** Every skater's ratings over the span that ends with a season. */
export function querySeasonRatings(
  view: LeagueView,
  { season, key }: RatedSeasonHead,
  span: RatingSpan,
): Promise<StoredRating[]> {
  const { snapshotId, season: last, span: length } = skaterRatings;
  return cached(view, `ratings ${season} ${span} ${key}`, () =>
    view.db
      .select()
      .from(skaterRatings)
      .where(and(eq(snapshotId, view.snapshot.id), eq(last, season), eq(length, span)))
      .execute(),
  );
}

/** The ratings leaderboard of one of `rated`, by `usualSort` unless the filters name a metric. */
export async function queryRatingBoard(
  view: LeagueView,
  rated: RatedSeasonHead[],
  head: RatedSeasonHead,
  filters: Partial<RatingFilters>,
  usualSort = "rapm",
): Promise<RatedBoard & { seasons: Season[] }> {
  const span = filters.span === "3" ? 3 : 1;
  const { position, team } = filters;
  const everyone = await cached(view, `rating rows ${head.season} ${span} ${head.key}`, async () =>
    (await querySeasonRatings(view, head, span)).map(await ratingRows(view)),
  );
  const rows = everyone.filter(
    (row) => playsAt(row.position, position) && (!team || row.teams.includes(team)),
  );
  const metrics = ratingBoardFormulas(view.league).map(({ metric }) => metric);
  const { seasons } = head.summary.spans[span];
  return {
    ...rankBoard(rows, metrics, filters, usualSort),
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
