// Does the one job that the worker hands it, and queues what follows from it.
import { constants, getPriority, setPriority } from "node:os";
import { openDatabase } from "#lib/db/connect.ts";
import type { JobContext } from "#workers/context.ts";
import { describeError, explainsItself } from "#workers/runtime/exit.ts";
import { createLog } from "#workers/runtime/log.ts";
import { recordRun } from "#workers/runtime/recorded-run.ts";
import { readSettings } from "#workers/runtime/settings.ts";
import { jobSchema, runName } from "./job.ts";
import { perform } from "./perform.ts";
import { enqueue } from "./queue.ts";

const job = jobSchema.parse(JSON.parse(process.argv[2]));
const url = readSettings().DATABASE_URL ?? "";
const db = openDatabase(url);

// The site and publishing get the processor first.
if (job.task === "follow-up") setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

async function performAndQueue(context: JobContext) {
  for (const next of await perform(context, job)) await enqueue(db, next);
}

try {
  await recordRun({ db, url }, runName(job), performAndQueue, { unattended: true });
  process.exit(0);
} catch (error) {
  const trace = explainsItself(error) ? {} : { err: error };
  createLog().error({ ...runName(job), ...trace }, describeError(error));
  process.exit(1);
}
