import { type LeagueView, readPublished } from "#lib/db/published.ts";
import { takeLock, writeTransaction } from "#lib/db/transaction.ts";
import type { League } from "#lib/hockey/league.ts";
import type { JobContext } from "../context.ts";

/**
 * Runs a follow-up on what is published, while no other process runs the same one; null when nothing is.
 * The transaction here only holds the lock: `work` commits piece by piece, so a stopped run keeps what it did.
 */
export function readAlone<T>(
  { db }: JobContext,
  job: string,
  league: League,
  work: (view: LeagueView) => Promise<T>,
): Promise<T | null> {
  return writeTransaction(db, async (lock) => {
    await takeLock(lock, `${job} ${league.id}`);
    return readPublished(db, league, work);
  });
}
