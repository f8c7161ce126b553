import { and, eq } from "drizzle-orm";
import { Needs, type Study } from "#lib/validation/study.ts";
import { CopyBatch } from "../copy.ts";
import { packJson } from "../packed-json.ts";
import type { Snapshot } from "../schema/snapshots.ts";
import { studies, studyFields, studySeasons } from "../schema/studies.ts";
import type { Writer } from "../transaction.ts";

export async function replaceStudy(
  tx: Writer,
  snapshot: Snapshot,
  study: Study,
  key: string,
  outcome: object,
) {
  const names = { snapshotId: snapshot.id, study: study.id };
  for (const table of [studies, studyFields]) {
    await tx.delete(table).where(and(eq(table.snapshotId, snapshot.id), eq(table.study, study.id)));
  }
  const head = {
    ...names,
    version: study.version,
    key,
    dataThrough: snapshot.lastGameDate,
    revision: snapshot.revision,
  };
  if (outcome instanceof Needs) {
    await tx.insert(studies).values({ ...head, needs: outcome.what, tables: [] });
    return;
  }
  const tables = Object.keys(study.tables(outcome));
  await tx.insert(studies).values({ ...head, tables, finding: study.finding?.(outcome) });
  const fields = new CopyBatch(studyFields);
  for (const [field, value] of Object.entries(outcome)) {
    if (value !== undefined) fields.add({ ...names, field, packed: packJson(value) });
  }
  await tx.copy(fields);
}

/** Records that a stored study still describes the snapshot. */
export async function confirmStudy(tx: Writer, { id, revision }: Snapshot, study: Study): Promise<void> {
  await tx
    .update(studies)
    .set({ revision })
    .where(and(eq(studies.snapshotId, id), eq(studies.study, study.id)));
}

export async function saveStudySeason(tx: Writer, row: typeof studySeasons.$inferSelect): Promise<void> {
  const { snapshotId, study, season } = studySeasons;
  await tx
    .insert(studySeasons)
    .values(row)
    .onConflictDoUpdate({ target: [snapshotId, study, season], set: { key: row.key, packed: row.packed } });
}
