import { and, asc, desc, eq, getTableColumns, inArray, isNotNull, isNull, max, or, sql } from "drizzle-orm";
import { DAY_MS } from "#lib/hockey/days.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { games } from "../imports/schema.ts";
import type { Reader } from "../transaction.ts";
import { feedGames, feedLeagues, feedSeasons } from "./schema.ts";

const PROBLEMS_LISTED = 20;
/** A game that the league never mends stays listed, but stops asking for attention. */
const NEW_PROBLEM_MS = 7 * DAY_MS;

const imported = and(eq(games.league, feedGames.league), eq(games.id, feedGames.id));

export function listFeedSeasons(db: Reader, league: LeagueId) {
  return db
    .select()
    .from(feedSeasons)
    .where(eq(feedSeasons.league, league))
    .orderBy(desc(feedSeasons.season));
}

/** Those that failed come last, the longest untried first, so that they cannot stand in the way of the rest. */
export function listFeedGames(db: Reader, league: LeagueId, seasons: Season[]) {
  return db
    .select({ ...getTableColumns(feedGames), shiftSource: games.shiftSource })
    .from(feedGames)
    .leftJoin(games, imported)
    .where(and(eq(feedGames.league, league), inArray(feedGames.season, seasons)))
    .orderBy(
      sql`case when ${isNotNull(feedGames.problem)} then ${feedGames.triedAt} end nulls first`,
      asc(feedGames.date),
      asc(feedGames.id),
    );
}

export type FeedGame = Awaited<ReturnType<typeof listFeedGames>>[number];

/** When a finished game of the league was last asked for. */
export async function queryLastTry(db: Reader, league: LeagueId): Promise<Date | null> {
  const [{ at }] = await db
    .select({ at: max(feedGames.triedAt) })
    .from(feedGames)
    .where(eq(feedGames.league, league));
  return at;
}

/** Those with a finished game that is not imported, or whose last fetch failed. */
export async function listSeasonsLackingGames(db: Reader, league: LeagueId): Promise<Season[]> {
  const rows = await db
    .selectDistinct({ season: feedGames.season })
    .from(feedGames)
    .leftJoin(games, imported)
    .where(and(eq(feedGames.league, league), or(isNull(games.id), isNotNull(feedGames.problem))));
  return rows.map(({ season }) => season);
}

export interface FeedStatus {
  league: LeagueId;
  skipped: string | null;
  checkedAt: Date | null;
  /** Finished games by the league's schedule, and how many of those are imported. */
  listed: number;
  imported: number;
  withoutShifts: number;
  postponed: number;
  unfinished: number;
  problems: { total: number; recent: number; latest: { subject: string; cause: string }[] };
}

async function queryFeed(
  db: Reader,
  league: LeagueId,
  skipped: string | null,
  now: Date,
): Promise<FeedStatus> {
  const seasons = await listFeedSeasons(db, league);
  const inLeague = eq(feedGames.league, league);
  const count = (condition: unknown) => sql`count(*) filter (where ${condition})`.mapWith(Number);
  const [{ failing, newlyFailing, ...counts }] = await db
    .select({
      listed: count(sql`true`),
      imported: count(isNotNull(games.id)),
      withoutShifts: count(eq(games.shiftSource, "none")),
      failing: count(isNotNull(feedGames.problem)),
      newlyFailing: count(sql`${feedGames.problemSince} > ${new Date(now.getTime() - NEW_PROBLEM_MS)}`),
    })
    .from(feedGames)
    .leftJoin(games, imported)
    .where(inLeague);
  const failed = await db
    .select()
    .from(feedGames)
    .where(and(inLeague, isNotNull(feedGames.problem)))
    .orderBy(sql`${feedGames.triedAt} desc nulls last`, asc(feedGames.id))
    .limit(PROBLEMS_LISTED);
  const bios = seasons.flatMap(({ season, problem }) =>
    problem ? { subject: `Bios of ${seasonLabel(season)}`, cause: problem } : [],
  );
  const latest = failed.map(({ id, date, problem }) => ({
    subject: `Game ${id} of ${date}`,
    cause: problem ?? "",
  }));
  const [newest] = seasons;
  return {
    league,
    skipped,
    checkedAt: newest?.listedAt ?? null,
    ...counts,
    postponed: newest?.postponed ?? 0,
    unfinished: newest?.unfinished ?? 0,
    problems: {
      total: failing + bios.length,
      recent: newlyFailing + bios.length,
      latest: [...bios, ...latest],
    },
  };
}

/** Empty on a site that has never fetched. */
export async function queryFeeds(db: Reader, now = new Date()): Promise<FeedStatus[]> {
  const leagues = await db.select().from(feedLeagues).orderBy(asc(feedLeagues.league));
  return Promise.all(leagues.map(({ league, skipped }) => queryFeed(db, league, skipped, now)));
}
