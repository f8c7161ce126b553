import { and, asc, eq } from "drizzle-orm";
import type { LeagueId } from "#lib/hockey/league.ts";
import type { SegmentArtifact } from "#lib/walk/walk.ts";
import { unpackJson } from "../packed-json.ts";
import type { LeagueView } from "../published.ts";
import type { Reader } from "../transaction.ts";
import { fits, segments } from "./schema.ts";

export type SegmentRow = typeof segments.$inferSelect;

export function listSegments({ db, snapshot }: LeagueView): Promise<SegmentRow[]> {
  return db.select().from(segments).where(eq(segments.snapshotId, snapshot.id)).orderBy(asc(segments.index));
}

export async function readFit(
  db: Reader,
  league: LeagueId,
  fitKey: string,
): Promise<SegmentArtifact | undefined> {
  const [row] = await db
    .select({ artifact: fits.artifact })
    .from(fits)
    .where(and(eq(fits.league, league), eq(fits.key, fitKey)));
  return row && unpackJson(row.artifact);
}
