import { and, eq } from "drizzle-orm";
import type { TimedFixture } from "#lib/forecasts/game-now.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { isAnyOf } from "../any-of.ts";
import { readLatestFixtures } from "../fixtures/queries.ts";
import { scoredGames } from "../scoring/schema.ts";
import { publishedSnapshots } from "../snapshots/schema.ts";
import type { Reader } from "../transaction.ts";
import { FOLLOWED_MS, followedGames } from "./schema.ts";

export const isGame = (league: LeagueId, gameId: number) =>
  and(eq(followedGames.league, league), eq(followedGames.gameId, gameId));

export async function readFollowedGame(db: Reader, league: LeagueId, gameId: number) {
  const [row] = await db.select().from(followedGames).where(isGame(league, gameId));
  return row as typeof row | undefined;
}

export function listFollowedGames(db: Reader) {
  return db.select({ league: followedGames.league, now: followedGames.now }).from(followedGames);
}

/** The model is loaded this long before a game's start time. */
const LEAD_MS = 10 * 60_000;

/** The games whose start time is near, or has come and is not long past. */
export async function listCurrentGames(db: Reader, league: LeagueId, now: number): Promise<TimedFixture[]> {
  return (await readLatestFixtures(db, league)).flatMap(({ home, away, startTime, ...fixture }) => {
    if (!home || !away || !startTime || ["postponed", "cancelled"].includes(fixture.status)) return [];
    const since = now - Date.parse(startTime);
    return since >= -LEAD_MS && since < FOLLOWED_MS ? { ...fixture, home, away, startTime } : [];
  });
}

/** By id, the final scores of those of these games that readers have. */
export async function readPublishedScores(db: Reader, league: LeagueId, ids: number[]) {
  const rows = await db
    .select({ id: scoredGames.gameId, home: scoredGames.homeScore, away: scoredGames.awayScore })
    .from(scoredGames)
    .innerJoin(publishedSnapshots, eq(publishedSnapshots.snapshotId, scoredGames.snapshotId))
    .where(and(eq(publishedSnapshots.league, league), isAnyOf(scoredGames.gameId, ids)));
  return new Map(rows.map(({ id, ...score }) => [id, score]));
}
