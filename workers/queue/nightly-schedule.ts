import type { CronItem } from "graphile-worker";
import { type Job, queueName } from "./job.ts";
import { MAX_ATTEMPTS } from "./queue.ts";

/** `at` is a time of day in UTC. Workers that share a database make one run between them. */
export function nightlySchedule(at: string, job: Job = { task: "nightly" }): CronItem {
  const [hour, minute] = at.split(":").map(Number);
  return {
    task: job.task,
    match: `${minute} ${hour} * * *`,
    payload: job,
    // No backfill: a worker that slept through the night catches up when it starts.
    options: { queueName: queueName(job), jobKey: job.task, maxAttempts: MAX_ATTEMPTS },
  };
}
