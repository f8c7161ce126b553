import { isDeepStrictEqual } from "node:util";
import type { Database } from "#lib/db/connect.ts";
import { recordRun } from "#workers/runtime/recorded-run.ts";
import { type Job, runName } from "./job.ts";
import { perform } from "./perform.ts";

/**
 * Does jobs, and all that follows from them, in this process. Every league is published before any follow-up,
 * and one job's failure does not hold back the others: the first error is thrown at the end.
 */
export async function runToEnd(database: { db: Database; url: string }, jobs: Job[]): Promise<void> {
  const pending = [...jobs];
  const errors: unknown[] = [];
  const isPending = (job: Job) => pending.some((other) => isDeepStrictEqual(other, job));
  while (pending.length > 0) {
    // A backfill takes hours, so it goes last.
    const quicker = pending.findIndex(({ task }) => task !== "backfill");
    const [job] = pending.splice(Math.max(quicker, 0), 1);
    // As in a worker, a job that is refused leaves the site behind its data, which the status must show.
    await recordRun(database, runName(job), (context) => perform(context, job), { unattended: true }).then(
      (next) => pending.push(...next.filter((job) => !isPending(job))),
      (error) => errors.push(error),
    );
  }
  if (errors.length > 0) throw errors[0];
}
