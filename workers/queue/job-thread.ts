import { type Database, withOwnDatabase } from "#lib/db/connect.ts";
import { recordRun } from "#workers/runtime/recorded-run.ts";
import { type Job, runName } from "./job.ts";
import { perform } from "./perform.ts";

/** As in a worker, a job that is refused leaves the site behind its data, which the status must show. */
export function performRecorded(database: { db: Database; url: string }, job: Job): Promise<Job[]> {
  return recordRun(database, runName(job), (context) => perform(context, job), { unattended: true });
}

/** @public Called by name. */
export function performOnThread({ url, job }: { url: string; job: Job }): Promise<Job[]> {
  return withOwnDatabase(url, (db) => performRecorded({ db, url }, job));
}
