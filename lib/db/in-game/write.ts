import { and, eq, lt, sql } from "drizzle-orm";
import type { GameNow } from "#lib/forecasts/game-now.ts";
import type { ReplyMemory } from "#lib/hockey/game-reading.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import type { Database } from "../connect.ts";
import { type Writer, writeTransaction } from "../transaction.ts";
import { isGame } from "./queries.ts";
import { FOLLOWED_MS, followedGames, IN_GAME_CHANNEL } from "./schema.ts";

function announce(tx: Writer, league: LeagueId, gameId: number) {
  return tx.execute(sql`select pg_notify(${IN_GAME_CHANNEL}, ${JSON.stringify([league, gameId])})`);
}

export function saveFollowedGame(db: Database, league: LeagueId, now: GameNow, memory: ReplyMemory) {
  const { id: gameId, startTime } = now.line;
  const set = { startTime: new Date(startTime), now, memory };
  return writeTransaction(db, async (tx) => {
    await tx
      .insert(followedGames)
      .values({ league, gameId, ...set })
      .onConflictDoUpdate({ target: [followedGames.league, followedGames.gameId], set });
    await announce(tx, league, gameId);
  });
}

/** For a reply that changed nothing for readers. */
export async function saveReplyMemory(db: Database, league: LeagueId, gameId: number, memory: ReplyMemory) {
  await db.update(followedGames).set({ memory }).where(isGame(league, gameId));
}

export function forgetOldGames(db: Database, league: LeagueId, now: number) {
  return writeTransaction(db, async (tx) => {
    const gone = await tx
      .delete(followedGames)
      .where(and(eq(followedGames.league, league), lt(followedGames.startTime, new Date(now - FOLLOWED_MS))))
      .returning({ gameId: followedGames.gameId });
    for (const { gameId } of gone) await announce(tx, league, gameId);
  });
}
