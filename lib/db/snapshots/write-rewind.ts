import { and, eq, gt } from "drizzle-orm";
import type { Season } from "#lib/hockey/season.ts";
import { isAnyOf } from "../any-of.ts";
import { environment, scoredGames, talent, trainingGames } from "../scoring/schema.ts";
import { shots } from "../shots/schema.ts";
import { gameSheets } from "../totals/schema.ts";
import type { Writer } from "../transaction.ts";
import { checkpoints, segments } from "./schema.ts";

/** Removes all that a snapshot holds of the days after `date`, and returns the seasons that lost games. */
export async function rewindTo(tx: Writer, snapshotId: number, date: string): Promise<Season[]> {
  for (const table of [talent, environment, checkpoints]) {
    await tx.delete(table).where(and(eq(table.snapshotId, snapshotId), gt(table.date, date)));
  }
  await tx.delete(segments).where(and(eq(segments.snapshotId, snapshotId), gt(segments.firstDate, date)));
  const removed = await tx
    .delete(scoredGames)
    .where(and(eq(scoredGames.snapshotId, snapshotId), gt(scoredGames.date, date)))
    .returning({ gameId: scoredGames.gameId, season: scoredGames.season });
  if (removed.length === 0) return [];
  const gameIds = removed.map(({ gameId }) => gameId);
  for (const table of [shots, trainingGames, gameSheets]) {
    await tx.delete(table).where(and(eq(table.snapshotId, snapshotId), isAnyOf(table.gameId, gameIds)));
  }
  return [...new Set(removed.map(({ season }) => season))];
}
