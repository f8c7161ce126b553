import { eq, getTableColumns } from "drizzle-orm";
import type { League } from "#lib/hockey/league.ts";
import type { Database } from "./connect.ts";
import { liveSnapshots, type Snapshot, snapshots } from "./schema/snapshots.ts";
import { type Reader, readTransaction } from "./transaction.ts";

/** One whole published state of a league. Named queries take this first. */
export interface LeagueView {
  db: Reader;
  league: League;
  snapshot: Snapshot;
}

/** The live snapshot of every league that has one. */
export function listPublished(db: Reader): Promise<Snapshot[]> {
  return db
    .select(getTableColumns(snapshots))
    .from(liveSnapshots)
    .innerJoin(snapshots, eq(snapshots.id, liveSnapshots.liveId));
}

/** Runs `read` on what is published now; null when the league has nothing published. */
export function readPublished<T>(
  db: Database,
  league: League,
  read: (view: LeagueView) => Promise<T>,
): Promise<T | null> {
  return readTransaction(db, async (tx) => {
    const snapshot = (await listPublished(tx)).find((live) => live.league === league.id);
    return snapshot ? read({ db: tx, league, snapshot }) : null;
  });
}
