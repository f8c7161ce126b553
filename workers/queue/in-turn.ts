import type { Task } from "graphile-worker";
import type { Database } from "#lib/db/connect.ts";
import { LANES } from "#workers/runtime/threads.ts";
import { jobSchema, jobsBefore } from "./job.ts";
import { enqueue, isAnyUnderWay } from "./queue.ts";

export const PUT_OFF_SECONDS = 0.5;

/** Runs a follow-up once the jobs before it have ended and a lane is free. Until then it goes back in the queue. */
export function inTurn(db: Database, run: Task): Task {
  let busyLanes = 0;
  return async (payload, helpers) => {
    const job = jobSchema.parse(payload);
    const before = jobsBefore(job);
    // The first follow-up waits for nothing, not even a lane. Nor does a retry, which would lose its count of attempts.
    if (before.length === 0 || helpers.job.attempts > 1) return run(payload, helpers);
    if ((await isAnyUnderWay(db, before)) || busyLanes >= LANES) return enqueue(db, job, PUT_OFF_SECONDS);
    busyLanes++;
    try {
      await run(payload, helpers);
    } finally {
      busyLanes--;
    }
  };
}
