import type { Task } from "graphile-worker";
import type { Database } from "#lib/db/connect.ts";
import { LANES } from "#workers/runtime/threads.ts";
import { jobSchema, jobsBefore, runName } from "./job.ts";
import { enqueue, isAnyUnderWay } from "./queue.ts";

export const PUT_OFF_SECONDS = 0.5;
/** Readers want these within seconds of a night's games, so they need no lane. */
const PROMPT_FOLLOW_UPS = ["forecasts", "odds"];

/** Runs a follow-up once the jobs before it have ended and a lane is free. Until then it goes back in the queue. */
export function inTurn(db: Database, run: Task): Task {
  let busyLanes = 0;
  return async (payload, helpers) => {
    const job = jobSchema.parse(payload);
    // A retry that was put off would lose its count of attempts.
    if (helpers.job.attempts > 1) return run(payload, helpers);
    if (await isAnyUnderWay(db, jobsBefore(job))) return enqueue(db, job, PUT_OFF_SECONDS);
    if (PROMPT_FOLLOW_UPS.includes(runName(job).job)) return run(payload, helpers);
    if (busyLanes >= LANES) return enqueue(db, job, PUT_OFF_SECONDS);
    busyLanes++;
    try {
      await run(payload, helpers);
    } finally {
      busyLanes--;
    }
  };
}
