import { and, eq, getTableColumns, isNull } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import { CopyBatch } from "../copy.ts";
import type { Reader, Writer } from "../transaction.ts";
import { ALL_SEASONS, datasetParts } from "./schema.ts";

const { cached, ...partColumns } = getTableColumns(datasetParts);

export type Part = Omit<typeof datasetParts.$inferSelect, "cached">;

/** Where a dataset's rows go. With members, `column` says whose each row is. */
interface Storage {
  tables: Record<string, PgTable>;
  members?: { column: string };
}

function matching(table: PgTable, values: Record<string, unknown>) {
  const columns = getTableColumns(table);
  return and(...Object.entries(values).map(([name, value]) => eq(columns[name], value)));
}

/** The column values that pick a part's rows out of its dataset's tables. */
function scopeOf({ members }: Storage, { snapshotId, member, season }: Part) {
  return {
    snapshotId,
    ...(season !== ALL_SEASONS && { season }),
    ...(members && { [members.column]: member }),
  };
}

export function listParts(db: Reader, snapshotId: number): Promise<Part[]> {
  return db
    .select(partColumns)
    .from(datasetParts)
    .where(and(eq(datasetParts.snapshotId, snapshotId), isNull(cached)))
    .orderBy(datasetParts.dataset, datasetParts.member, datasetParts.season);
}

export async function readCached(db: Reader, part: Part): Promise<Buffer | null> {
  const [row] = await db.select({ cached }).from(datasetParts).where(matching(datasetParts, part));
  return row?.cached ?? null;
}

export async function savePart(tx: Writer, part: Part, cached: Buffer | null = null): Promise<void> {
  const { snapshotId, dataset, member, season } = datasetParts;
  await tx
    .insert(datasetParts)
    .values({ ...part, cached })
    .onConflictDoUpdate({ target: [snapshotId, dataset, member, season], set: { key: part.key, cached } });
}

export async function deletePart(tx: Writer, storage: Storage, part: Part): Promise<void> {
  for (const table of Object.values(storage.tables)) {
    await tx.delete(table).where(matching(table, scopeOf(storage, part)));
  }
  await tx.delete(datasetParts).where(matching(datasetParts, part));
}

export async function replacePart(tx: Writer, storage: Storage, part: Part, rows: Record<string, object[]>) {
  await deletePart(tx, storage, part);
  const filledIn: Record<string, unknown> = { ...scopeOf(storage, part), key: part.key };
  for (const [name, table] of Object.entries(storage.tables)) {
    const batch = new CopyBatch(table);
    const keys = Object.keys(getTableColumns(table));
    // Value by value, since merging the two into an object is slow.
    for (const row of rows[name] as Record<string, unknown>[])
      batch.addValues(keys.map((key) => (key in row ? row[key] : filledIn[key])));
    await tx.copy(batch);
  }
  await savePart(tx, part);
}
