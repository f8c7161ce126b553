import { and, desc, eq, getTableColumns, lte, type SQL, sql } from "drizzle-orm";
import { playsAt, type RatedBoard, rankBoard, type SortableRow } from "#lib/boards/board.ts";
import { formulasFor, formulasOn, skaterFormulas } from "#lib/boards/catalogue.ts";
import type { RatingFilters } from "#lib/boards/filters.ts";
import { MINUTES } from "#lib/boards/metric.ts";
import { blankOf, valuesOf } from "#lib/boards/rows.ts";
import type { League } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { RatingSpan, StoredRating } from "#lib/ratings/skater-ratings.ts";
import { coverageOf, type RatedSeasonHead } from "#lib/ratings/summary.ts";
import type { TeamWar } from "#lib/ratings/war/player-war.ts";
import type { Sums } from "#lib/totals/sums.ts";
import { isAnyOf } from "../any-of.ts";
import { cached, cachedByKey, oncePerView } from "../cache.ts";
import { playerNames, teamNames } from "../directory/names.ts";
import { unpackJson } from "../packed-json.ts";
import type { LeagueView } from "../published.ts";
import { selectMany } from "../select-many.ts";
import { ratingMonths, ratingSeasons, skaterRatings } from "./schema.ts";

/**
 * The seasons that have been rated, oldest first. With `to`, they are as they stood on that day: the one then
 * under way is at its latest month's end, and is missing if it had none.
 */
export function queryRatedSeasons(view: LeagueView, to?: string): Promise<RatedSeasonHead[]> {
  return oncePerView(view, `rated seasons ${to}`, () => readRatedSeasons(view, to));
}

async function readRatedSeasons({ db, snapshot }: LeagueView, to?: string): Promise<RatedSeasonHead[]> {
  const { season, date, summary } = ratingSeasons;
  // A restored backup can come to the same key by other games, but hardly in the same transaction.
  const key = sql<string>`${ratingSeasons.key} || ' ' || xmin`;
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

/** Remembers a season's stored rows. Those of a season that is over outlast a night's games, which cannot change its key. */
export function cachedRows<T>(
  view: LeagueView,
  head: RatedSeasonHead,
  name: string,
  query: () => Promise<T>,
) {
  const isOver = view.snapshot.seasons.some(({ season }) => season > head.season);
  return (isOver ? cachedByKey : cached)(view, `${name} ${head.season} ${head.key}`, query);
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
  const blank = blankOf(formulas.map(({ metric }) => metric.id));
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
      values: valuesOf(ratings, rating, valuesOf(usage, { games, seconds } as Sums, { ...blank })),
    };
  };
}

function selectRatings({ db, snapshot }: LeagueView, where: SQL | undefined): Promise<StoredRating[]> {
  const { snapshotId, season, span, playerId } = skaterRatings;
  const rest = sql`from ${skaterRatings} where ${and(eq(snapshotId, snapshot.id), where)} order by ${season}, ${span}, ${playerId}`;
  return selectMany(db, getTableColumns(skaterRatings), rest);
}

/** Every skater's ratings over the span that ends with a season. */
export async function querySeasonRatings(
  view: LeagueView,
  head: RatedSeasonHead,
  span: RatingSpan,
): Promise<StoredRating[]> {
  const { season } = head;
  if (head.isMonthEnd) {
    const month = await queryMonthRatings(view, head);
    return month.skaterRatings.flatMap((rating) => (rating.span === span ? { ...rating, season } : []));
  }
  return cachedRows(view, head, `ratings ${span}`, () =>
    selectRatings(view, and(eq(skaterRatings.season, season), eq(skaterRatings.span, span))),
  );
}

/** The rows of each of `heads`, oldest first: every player's, or these players' alone, whose careers take one query. */
export async function rowsAtHeads<Row extends { season: Season; playerId: number }>(
  heads: readonly RatedSeasonHead[],
  playerIds: readonly number[] | undefined,
  queryCareers: (playerIds: readonly number[]) => Promise<Row[]>,
  querySeason: (head: RatedSeasonHead) => Promise<Row[]>,
): Promise<Row[]> {
  const careers = playerIds && (await queryCareers(playerIds));
  const seasons = heads.map((head) =>
    careers && !head.isMonthEnd ? careers.filter(({ season }) => season === head.season) : querySeason(head),
  );
  const rows = (await Promise.all(seasons)).flat();
  return playerIds ? rows.filter(({ playerId }) => playerIds.includes(playerId)) : rows;
}

/** Ratings over the span that ends with each of `heads`, oldest first: every skater's, or these skaters' alone. */
export function queryRatings(
  view: LeagueView,
  heads: readonly RatedSeasonHead[],
  span: RatingSpan,
  playerIds?: readonly number[],
): Promise<StoredRating[]> {
  async function queryCareers(ids: readonly number[]) {
    const query = () => selectRatings(view, isAnyOf(skaterRatings.playerId, ids));
    return (await oncePerView(view, `ratings of ${ids}`, query)).filter((rating) => rating.span === span);
  }
  return rowsAtHeads(heads, playerIds, queryCareers, (head) => querySeasonRatings(view, head, span));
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

/** A skater's ratings over a span that ends with each of `heads`, oldest first. */
export async function queryRatingHistory(
  view: LeagueView,
  playerId: number,
  heads: RatedSeasonHead[],
  span: RatingSpan,
) {
  const stored = await queryRatings(view, heads, span, [playerId]);
  const rowOf = await ratingRows(view);
  return stored.map((rating) => ({ season: rating.season, span, ...rowOf(rating) }));
}

/** Every skater's stored ratings, for studies. */
export function readAllRatings(view: LeagueView): Promise<StoredRating[]> {
  return selectRatings(view, undefined);
}
