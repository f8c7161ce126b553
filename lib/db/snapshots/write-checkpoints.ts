import { and, desc, eq, lt, notInArray } from "drizzle-orm";
import type { WalkState } from "#lib/walk/walk.ts";
import type { Directory } from "../directory/write.ts";
import { packJson, unpackJson } from "../packed-json.ts";
import type { TotalsState } from "../totals/write.ts";
import type { Reader, Writer } from "../transaction.ts";
import { checkpoints } from "./schema.ts";

/** Leagues correct games for days afterward, so each of the latest days keeps a checkpoint. */
export const RECENT_CHECKPOINTS = 10;

export interface Checkpoint {
  date: string;
  walk: WalkState;
  totals: TotalsState;
  directory: Directory;
}

export async function latestCheckpointBefore(
  db: Reader,
  snapshotId: number,
  date: string,
): Promise<Checkpoint | null> {
  const [row] = await db
    .select({ state: checkpoints.state })
    .from(checkpoints)
    .where(and(eq(checkpoints.snapshotId, snapshotId), lt(checkpoints.date, date)))
    .orderBy(desc(checkpoints.date))
    .limit(1);
  return row ? unpackJson(row.state) : null;
}

export function checkpointRow(
  snapshotId: number,
  checkpoint: Checkpoint,
  milestone: boolean,
): typeof checkpoints.$inferSelect {
  return { snapshotId, date: checkpoint.date, milestone, state: packJson(checkpoint) };
}

export async function thinCheckpoints(tx: Writer, snapshotId: number): Promise<void> {
  const own = eq(checkpoints.snapshotId, snapshotId);
  const recent = tx
    .select({ date: checkpoints.date })
    .from(checkpoints)
    .where(own)
    .orderBy(desc(checkpoints.date))
    .limit(RECENT_CHECKPOINTS);
  await tx
    .delete(checkpoints)
    .where(and(own, eq(checkpoints.milestone, false), notInArray(checkpoints.date, recent)));
}
