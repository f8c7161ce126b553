import { and, eq, gte, notInArray, or } from "drizzle-orm";
import type { Season } from "#lib/hockey/season.ts";
import { rivalSeasons } from "../schema/rivals.ts";
import type { Writer } from "../transaction.ts";

export type RivalSeasonRow = typeof rivalSeasons.$inferSelect;

/** Stores one rival's seasons, oldest first. Its later ones rested on the old values, so they go too. */
export async function replaceRivalSeasons(tx: Writer, rows: RivalSeasonRow[]): Promise<void> {
  const [{ snapshotId, rival, season }] = rows;
  await tx
    .delete(rivalSeasons)
    .where(
      and(
        eq(rivalSeasons.snapshotId, snapshotId),
        eq(rivalSeasons.rival, rival),
        gte(rivalSeasons.season, season),
      ),
    );
  await tx.insert(rivalSeasons).values(rows);
}

/** Drops what a snapshot holds of retired rivals, and of seasons that it no longer has. */
export async function keepOnlyRivals(tx: Writer, snapshotId: number, rivals: string[], seasons: Season[]) {
  const isGone = or(notInArray(rivalSeasons.rival, rivals), notInArray(rivalSeasons.season, seasons));
  await tx.delete(rivalSeasons).where(and(eq(rivalSeasons.snapshotId, snapshotId), isGone));
}
