import { isDeepStrictEqual } from "node:util";
import type { Database } from "#lib/db/connect.ts";
import { games } from "#lib/db/imports/schema.ts";
import { lanesFor, threadPool } from "#workers/runtime/threads.ts";
import { type Job, jobsBefore, queueName } from "./job.ts";
import { performRecorded } from "./job-thread.ts";

/** The first pending job that nothing holds back. A backfill takes hours, so it goes last. */
export function nextJob(pending: readonly Job[], running: readonly Job[]): Job | undefined {
  const isAmong = (jobs: readonly Job[]) => (job: Job) =>
    jobs.some((one) => queueName(one) === queueName(job));
  const ready = pending.filter(
    (job) => !isAmong(running)(job) && !jobsBefore(job).some(isAmong([...pending, ...running])),
  );
  return ready.find(({ task }) => task !== "backfill") ?? ready[0];
}

/**
 * Does jobs, and all that follows from them, in this process: one on this thread, and one on a thread of its own for
 * each further lane. One job's failure does not hold back the others: the first error is thrown at the end.
 */
export async function runToEnd(database: { db: Database; url: string }, jobs: Job[], lanes?: number) {
  lanes ??= lanesFor(await database.db.$count(games));
  const threads = threadPool("workers/queue/job-thread.ts", { minThreads: 0, maxThreads: lanes });
  const onThread = (job: Job) => threads.run<Job[]>("performOnThread", { url: database.url, job });
  const here = (job: Job) => performRecorded(database, job);
  const free = [here, ...Array.from({ length: lanes - 1 }, () => onThread)];

  const pending = [...jobs];
  const running = new Map<Job, Promise<void>>();
  const errors: unknown[] = [];
  async function take(job: Job, lane: typeof here) {
    try {
      const next = await lane(job);
      pending.push(...next.filter((one) => !pending.some((other) => isDeepStrictEqual(one, other))));
    } catch (error) {
      errors.push(error);
    }
    running.delete(job);
    free.unshift(lane);
  }
  while (pending.length + running.size > 0) {
    const job = free.length > 0 && nextJob(pending, [...running.keys()]);
    if (job) {
      pending.splice(pending.indexOf(job), 1);
      running.set(job, take(job, free.splice(0, 1)[0]));
    } else await Promise.race(running.values());
  }
  await threads.destroy();
  if (errors.length > 0) throw errors[0];
}
