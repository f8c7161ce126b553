import { eq, getTableColumns } from "drizzle-orm";
import type { League, LeagueId } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Database } from "./connect.ts";
import { publishedSnapshots, type Snapshot, snapshots } from "./snapshots/schema.ts";
import { type Reader, readTransaction } from "./transaction.ts";

/** One whole published state of a league. Named queries take this first. */
export interface LeagueView {
  db: Reader;
  league: League;
  snapshot: Snapshot;
}

/** The published snapshot of every league that has one. */
export function listPublished(db: Reader): Promise<Snapshot[]> {
  return db
    .select(getTableColumns(snapshots))
    .from(publishedSnapshots)
    .innerJoin(snapshots, eq(snapshots.id, publishedSnapshots.snapshotId));
}

export async function findPublished(db: Reader, league: LeagueId): Promise<Snapshot | undefined> {
  return (await listPublished(db)).find((snapshot) => snapshot.league === league);
}

/** Runs `read` on what is published now; null when the league has nothing published. */
export function readPublished<T>(
  db: Database,
  league: League,
  read: (view: LeagueView) => Promise<T>,
  signal?: AbortSignal,
): Promise<T | null> {
  return readTransaction(
    db,
    async (tx) => {
      const snapshot = await findPublished(tx, league.id);
      return snapshot ? read({ db: tx, league, snapshot }) : null;
    },
    signal,
  );
}

/** The seasons that had begun by the day `to`, oldest first. */
export function seasonsBegunBy({ seasons }: Snapshot, to: string | undefined): Season[] {
  return seasons.filter(({ firstDate }) => !to || firstDate <= to).map(({ season }) => season);
}
