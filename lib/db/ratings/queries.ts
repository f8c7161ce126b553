import { and, desc, eq, inArray, lte, sql } from "drizzle-orm";
import { playsAt, type RatedBoard, rankBoard, type SortableRow } from "#lib/boards/board.ts";
import { formulasFor, formulasOn, skaterFormulas } from "#lib/boards/catalogue.ts";
import type { RatingFilters } from "#lib/boards/filters.ts";
import { MINUTES } from "#lib/boards/metric.ts";
import { valuesOf } from "#lib/boards/rows.ts";
import type { League } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { RatingSpan, StoredRating } from "#lib/ratings/skater-ratings.ts";
import { coverageOf, type RatedSeasonHead } from "#lib/ratings/summary.ts";
import type { TeamWar } from "#lib/ratings/war/player-war.ts";
import type { Sums } from "#lib/totals/sums.ts";
import { cached } from "../cache.ts";
import { playerNames, teamNames } from "../directory/names.ts";
import { unpackJson } from "../packed-json.ts";
import type { LeagueView } from "../published.ts";
import { ratingMonths, ratingSeasons, skaterRatings } from "./schema.ts";

/**
 * The seasons that have been rated, oldest first. With `to`, they are as they stood on that day: the one then
 * under way is at its latest month's end, and is missing if it had none.
 */
export async function queryRatedSeasons(
  { db, snapshot }: LeagueView,
  to?: string,
): Promise<RatedSeasonHead[]> {
  const { season, date, key, summary } = ratingSeasons;
  const seasons = await db
    .select({ season, date, isMonthEnd: sql<boolean>`false`, key, summary })
    .from(ratingSeasons)
    .where(eq(ratingSeasons.snapshotId, snapshot.id))
    .orderBy(season);
  const underWay = to && seasons.find((head) => head.date > to);
  if (!underWay) return seasons;
  const months = ratingMonths;
  const month = await db
    .select({
      season: months.season,
      date: months.date,
      isMonthEnd: sql<boolean>`true`,
      key: months.gamesKey,
      summary: months.summary,
    })
    .from(months)
    .where(and(eq(months.snapshotId, snapshot.id), eq(months.season, underWay.season), lte(months.date, to)))
    .orderBy(desc(months.date))
    .limit(1);
  return [...seasons.filter((head) => head.season < underWay.season), ...month];
}

/** What is kept of a month's end: the rows that a whole season has in tables. */
interface MonthRatings {
  skaterRatings: Omit<StoredRating, "season">[];
  playerWar: TeamWar[];
}

export function queryMonthRatings(
  view: LeagueView,
  { season, date, key }: RatedSeasonHead,
): Promise<MonthRatings> {
  return cached(view, `month ${date} ${key}`, async () => {
    const months = ratingMonths;
    const [{ packed }] = await view.db
      .select({ packed: months.packed })
      .from(months)
      .where(and(eq(months.snapshotId, view.snapshot.id), eq(months.season, season), eq(months.date, date)));
    return unpackJson(packed);
  });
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
export async function querySeasonRatings(
  view: LeagueView,
  head: RatedSeasonHead,
  span: RatingSpan,
): Promise<StoredRating[]> {
  const { season, key } = head;
  if (head.isMonthEnd) {
    const month = await queryMonthRatings(view, head);
    return month.skaterRatings.flatMap((rating) => (rating.span === span ? { ...rating, season } : []));
  }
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
  const everyone = await cached(view, `rating rows ${head.date} ${span} ${head.key}`, async () =>
    (await querySeasonRatings(view, head, span)).map(await ratingRows(view)),
  );
  const abbrevs = team && (await teamNames(view)).historyOf(team).map(({ abbrev }) => abbrev);
  const rows = everyone.filter(
    (row) => playsAt(row.position, position) && (!abbrevs || row.teams.some((own) => abbrevs.includes(own))),
  );
  const metrics = ratingBoardFormulas(view.league).map(({ metric }) => metric);
  const { seasons } = head.summary.spans[span];
  return {
    ...rankBoard(rows, metrics, filters, usualSort, MINUTES),
    seasons,
    coverage: coverageOf(rated.filter(({ season }) => seasons.includes(season))),
  };
}

/** A skater's ratings in each of the `rated` seasons, oldest first, over both spans. */
export async function queryRatingHistory(view: LeagueView, playerId: number, rated: RatedSeasonHead[]) {
  const whole = rated.flatMap(({ season, isMonthEnd }) => (isMonthEnd ? [] : season));
  const { snapshotId, playerId: player, season } = skaterRatings;
  const stored: StoredRating[] = await view.db
    .select()
    .from(skaterRatings)
    .where(and(eq(snapshotId, view.snapshot.id), eq(player, playerId), inArray(season, whole)))
    .orderBy(season);
  for (const head of rated.filter(({ isMonthEnd }) => isMonthEnd)) {
    const month = await queryMonthRatings(view, head);
    for (const rating of month.skaterRatings)
      if (rating.playerId === playerId) stored.push({ ...rating, season: head.season });
  }
  const rowOf = await ratingRows(view);
  return stored.map((rating) => ({ season: rating.season, span: rating.span, ...rowOf(rating) }));
}

/** Every skater's stored ratings, for studies. */
export function readAllRatings({ db, snapshot }: LeagueView): Promise<StoredRating[]> {
  const { season, span, playerId, snapshotId } = skaterRatings;
  return db.select().from(skaterRatings).where(eq(snapshotId, snapshot.id)).orderBy(season, span, playerId);
}
