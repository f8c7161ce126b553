import { and, eq, lt, not, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import type { Client } from "pg";
import type { ArchiveGaps, IncompleteGame } from "#lib/feeds/archive-gaps.ts";
import type { Writer } from "../transaction.ts";
import { isAlive, type ProgressReport } from "./queries.ts";
import { archiveCheck, jobRuns, progress, workers } from "./schema.ts";

const KEEP_RUNS = sql`interval '90 days'`;
const GAMES_LISTED = 50;

async function nameConnection(client: Client, id: string) {
  await client.query("select set_config('application_name', $1, false)", [id]);
}

/** The run counts as alive for as long as this connection stays open. */
export async function startRun(client: Client, run: typeof jobRuns.$inferInsert) {
  await nameConnection(client, run.id);
  await drizzle(client).insert(jobRuns).values(run);
}

export async function finishRun(client: Client, id: string, error: string | null) {
  const db = drizzle(client);
  await db.update(jobRuns).set({ finishedAt: sql`now()`, error }).where(eq(jobRuns.id, id));
  await db.delete(progress).where(eq(progress.runId, id));
  await db.delete(jobRuns).where(lt(jobRuns.startedAt, sql`now() - ${KEEP_RUNS}`));
}

export async function removeRun(client: Client, id: string) {
  await drizzle(client).delete(jobRuns).where(eq(jobRuns.id, id));
}

export async function saveProgress(client: Client, runId: string, step: number, report: ProgressReport) {
  await drizzle(client)
    .insert(progress)
    .values({ runId, step, ...report })
    .onConflictDoUpdate({ target: [progress.runId, progress.step], set: report });
}

export async function removeProgress(client: Client, runId: string, step: number) {
  await drizzle(client)
    .delete(progress)
    .where(and(eq(progress.runId, runId), eq(progress.step, step)));
}

/** The worker counts as alive for as long as this connection stays open. */
export async function registerWorker(client: Client, worker: typeof workers.$inferInsert) {
  await nameConnection(client, worker.id);
  const db = drizzle(client);
  await db.delete(workers).where(not(isAlive(workers.id)));
  await db.insert(workers).values(worker);
}

export async function saveArchiveCheck(tx: Writer, { waiting, missing }: ArchiveGaps) {
  const listed = (games: IncompleteGame[]) => ({ total: games.length, first: games.slice(0, GAMES_LISTED) });
  const check = { checkedAt: sql`now()`, waiting: listed(waiting), missing: listed(missing) };
  await tx.insert(archiveCheck).values(check).onConflictDoUpdate({ target: archiveCheck.id, set: check });
}
