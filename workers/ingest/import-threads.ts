import { availableParallelism } from "node:os";
import { chunks } from "#lib/db/chunks.ts";
import { threadPool } from "#workers/runtime/threads.ts";
import { identifyFiles, importGames } from "./import-tasks.ts";

const tasks = { identifyFiles, importGames };
type Tasks = typeof tasks;
export type RunTask = <Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
) => Promise<ReturnType<Tasks[Name]>>;

/** A thread takes about as long to start as this many files take to read. */
const FILES_PER_THREAD = 400;
const MAX_THREADS = 8;
const BATCH_SIZE = 25;

/** Lends `work` a way to run the import's tasks: on threads if there are files enough, else on this one. */
export async function withTaskRunner<T>(files: number, work: (run: RunTask) => Promise<T>): Promise<T> {
  const threads = Math.min(availableParallelism(), MAX_THREADS, Math.floor(files / FILES_PER_THREAD));
  if (threads < 2) {
    return work(async (name, input) => (tasks[name] as (input: unknown) => never)(input));
  }
  const pool = threadPool("workers/ingest/import-tasks.ts", { minThreads: threads, maxThreads: threads });
  try {
    return await work(pool.run);
  } finally {
    await pool.destroy();
  }
}

/** Works through `items` a few batches at a time. After a failure it starts no more, and lets the rest end. */
export async function inBatches<Item>(items: readonly Item[], work: (batch: Item[]) => Promise<void>) {
  const batches = chunks(items, BATCH_SIZE);
  const lanes = Array.from({ length: 2 * Math.min(availableParallelism(), MAX_THREADS) }, async () => {
    for (const batch of batches) await work(batch);
  });
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
}
