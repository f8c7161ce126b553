import { and, desc, eq, lt, lte, type SQL, sql } from "drizzle-orm";
import type { DayOdds, Stakes, TeamOdds } from "#lib/forecasts/season/odds.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { LeagueView } from "../published.ts";
import { oddsDays } from "./schema.ts";

const { date, teams, series, stakes, unscheduled } = oddsDays;

function inSeason({ snapshot }: LeagueView, season: Season, when?: SQL) {
  return and(eq(oddsDays.snapshotId, snapshot.id), eq(oddsDays.season, season), when);
}

const through = (to?: string) => (to === undefined ? undefined : lte(date, to));

async function queryLatest(view: LeagueView, where: SQL | undefined): Promise<DayOdds | undefined> {
  const [day] = await view.db
    .select({ date, teams, series, stakes, unscheduled })
    .from(oddsDays)
    .where(where)
    .orderBy(desc(date))
    .limit(1);
  return day;
}

/** The seasons that have odds, oldest first, each with its first day and its latest. */
export function queryOddsSeasons({ db, snapshot }: LeagueView) {
  return db
    .select({
      season: oddsDays.season,
      first: sql<string>`min(${date})::text`,
      last: sql<string>`max(${date})::text`,
    })
    .from(oddsDays)
    .where(eq(oddsDays.snapshotId, snapshot.id))
    .groupBy(oddsDays.season)
    .orderBy(oddsDays.season);
}

/** The odds as they stood after the games of `to`, or the season's latest. */
export function queryOdds(view: LeagueView, season: Season, to?: string): Promise<DayOdds | undefined> {
  return queryLatest(view, inSeason(view, season, through(to)));
}

/** The day before opening night, and every day of odds since. With `teamId`, each day holds that team alone. */
export function queryOddsHistory(view: LeagueView, season: Season, to?: string, teamId?: number) {
  const own = sql<
    TeamOdds[]
  >`jsonb_path_query_array(${teams}, '$[*] ? (@.teamId == $teamId)', ${JSON.stringify({ teamId })})`;
  return view.db
    .select({ date, teams: teamId === undefined ? teams : own })
    .from(oddsDays)
    .where(inSeason(view, season, through(to)))
    .orderBy(date);
}

/** What hung on a game as it stood that morning. A game to come has stakes once it is either side's next. */
export async function queryStakes(
  view: LeagueView,
  game: { gameId: number; season: Season; date: string },
): Promise<Stakes | undefined> {
  const day = await queryLatest(view, inSeason(view, game.season, lt(date, game.date)));
  return day?.stakes.find(({ gameId }) => gameId === game.gameId);
}

export function readStoredDays(view: LeagueView, season: Season) {
  return view.db.select().from(oddsDays).where(inSeason(view, season));
}

/** Every day's bracket in one list, oldest first. */
export async function querySeriesHistory(view: LeagueView, season: Season, to: string) {
  const days = await view.db
    .select({ series })
    .from(oddsDays)
    .where(inSeason(view, season, through(to)))
    .orderBy(date);
  return days.flatMap((day) => day.series);
}
