import { and, desc, eq, getTableName, inArray, notInArray, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import type { GameType } from "#lib/hockey/game.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import type { Release } from "#lib/walk/release.ts";
import type { Segment } from "#lib/walk/steps.ts";
import type { Database } from "../connect.ts";
import { packJson } from "../packed-json.ts";
import { findPublished } from "../published.ts";
import { scoredGames } from "../scoring/schema.ts";
import type { Reader, Writer } from "../transaction.ts";
import {
  fits,
  publishedSnapshots,
  type SeasonCoverage,
  type Snapshot,
  segments,
  snapshots,
} from "./schema.ts";

/** The current release, and the one that `rollback` returns to. */
const RELEASES_KEPT = 2;

/** A league's snapshots, the newest first. */
export function listSnapshots(db: Reader, league: LeagueId): Promise<Snapshot[]> {
  return db.select().from(snapshots).where(eq(snapshots.league, league)).orderBy(desc(snapshots.publishedAt));
}

export async function createSnapshot(
  tx: Writer,
  league: LeagueId,
  release: Release,
  recipe: string,
): Promise<number> {
  const [{ id }] = await tx
    .insert(snapshots)
    .values({ league, releaseName: release.name, release, recipe, lastGameDate: "-infinity", seasons: [] })
    .returning({ id: snapshots.id });
  return id;
}

type Fit = Pick<Segment, "fitKey" | "artifact">;

function insertFit(db: Database, league: LeagueId, { fitKey, artifact }: Fit) {
  return db.insert(fits).values({ league, key: fitKey, artifact: packJson(artifact) });
}

/** Saved outside the publishing transaction, so that an interrupted rebuild keeps its fits. */
export async function saveFit(db: Database, league: LeagueId, fit: Fit): Promise<void> {
  await insertFit(db, league, fit).onConflictDoUpdate({
    target: [fits.league, fits.key],
    set: { artifact: sql`excluded.artifact` },
  });
}

/** Saves a fit made ahead of its segment, unless the walk has been there first. */
export async function offerFit(db: Database, league: LeagueId, fit: Fit): Promise<void> {
  await insertFit(db, league, fit).onConflictDoNothing();
}

/** Puts a snapshot first in `listSnapshots`, which makes it the one that datasets are computed for. */
export async function makeNewest(tx: Writer, snapshotId: number): Promise<void> {
  await tx.update(snapshots).set({ publishedAt: sql`clock_timestamp()` }).where(eq(snapshots.id, snapshotId));
}

/** Records that a snapshot's games have changed. */
export async function describeSnapshot(tx: Writer, snapshotId: number): Promise<void> {
  await tx
    .update(snapshots)
    .set({
      seasons: await seasonCoverage(tx, snapshotId),
      lastGameDate: sql`(select max(date) from ${scoredGames} where snapshot_id = ${snapshotId})`,
      revision: sql`${snapshots.revision} + 1`,
      publishedAt: sql`clock_timestamp()`,
    })
    .where(eq(snapshots.id, snapshotId));
}

/** Points readers at a snapshot. */
export async function publishSnapshot(tx: Writer, { league, id: snapshotId }: Snapshot): Promise<void> {
  await makeNewest(tx, snapshotId);
  await tx
    .insert(publishedSnapshots)
    .values({ league, snapshotId })
    .onConflictDoUpdate({ target: publishedSnapshots.league, set: { snapshotId } });
}

async function seasonCoverage(db: Reader, snapshotId: number): Promise<SeasonCoverage[]> {
  const counts = (type: GameType) => sql<SeasonCoverage[GameType]>`json_build_object(
    'games', count(*) filter (where type = ${type}),
    'withShifts', count(*) filter (where type = ${type} and shift_source <> 'none'),
    'withEstimatedShifts', count(*) filter (where type = ${type} and shift_source = 'estimated'))`;
  return db
    .select({
      season: scoredGames.season,
      firstDate: sql<string>`min(date)`,
      lastDate: sql<string>`max(date)`,
      regular: counts("regular"),
      playoffs: counts("playoffs"),
    })
    .from(scoredGames)
    .where(eq(scoredGames.snapshotId, snapshotId))
    .groupBy(scoredGames.season)
    .orderBy(scoredGames.season);
}

/** Every table that belongs to snapshots, with the columns that queries filter it by. */
async function snapshotTables(db: Reader) {
  const { rows } = await db.execute<{ name: string; keys: string[] }>(sql`
    select table_name as name, array_agg(column_name::text) as keys
    from information_schema.columns
    where table_schema = current_schema() and (column_name ~ '_id$' or column_name in ('season', 'date', 'strength', 'type', 'is_home'))
    group by table_name having bool_or(column_name = 'snapshot_id') order by table_name`);
  return rows;
}

/** Without this the planner takes a new snapshot, or a new season, to be empty. It covers every table, or `only` these. */
export async function analyseSnapshots(tx: Writer, only?: readonly PgTable[]): Promise<void> {
  for (const { name, keys } of await snapshotTables(tx)) {
    if (only && !only.some((table) => getTableName(table) === name)) continue;
    const columns = sql.join(
      keys.map((key) => sql.identifier(key)),
      sql`, `,
    );
    await tx.execute(sql`analyze ${sql.identifier(name)} (${columns})`);
  }
}

/** Keeps the published snapshot, and the newest of each of the last two releases. */
export async function pruneSnapshots(tx: Writer, league: LeagueId): Promise<void> {
  const all = await listSnapshots(tx, league);
  const kept = all
    .filter((snapshot) => snapshot === all.find(({ releaseName }) => releaseName === snapshot.releaseName))
    .slice(0, RELEASES_KEPT);
  const published = await findPublished(tx, league);
  const dropped = all.filter((one) => !kept.includes(one) && one.id !== published?.id).map(({ id }) => id);
  if (dropped.length > 0) {
    await tx.delete(snapshots).where(inArray(snapshots.id, dropped));
    // This also sweeps up what a slow dataset wrote to a snapshot that was pruned under it.
    for (const { name } of await snapshotTables(tx)) {
      await tx.execute(
        sql`delete from ${sql.identifier(name)} where snapshot_id not in (select id from ${snapshots})`,
      );
    }
  }
}

/** Keeps only the fits that snapshots use. */
export async function pruneFits(tx: Writer, league: LeagueId): Promise<void> {
  const inUse = tx.select({ key: segments.fitKey }).from(segments);
  await tx.delete(fits).where(and(eq(fits.league, league), notInArray(fits.key, inUse)));
}
