import { closeDatabase, type Database, openDatabase } from "#lib/db/connect.ts";
import { describeError, explainsItself } from "#workers/runtime/exit.ts";
import { recordRun } from "#workers/runtime/recorded-run.ts";
import { type Job, runName } from "./job.ts";
import { perform } from "./perform.ts";

/** As in a worker, a job that is refused leaves the site behind its data, which the status must show. */
export function performRecorded(database: { db: Database; url: string }, job: Job): Promise<Job[]> {
  return recordRun(database, runName(job), (context) => perform(context, job), { unattended: true });
}

/** An error loses its kind between threads, so one that explains itself is passed as its words. */
export type ThreadOutcome = { next: Job[] } | { refusal: string };

/** @public Called by name. */
export async function performOnThread({ url, job }: { url: string; job: Job }): Promise<ThreadOutcome> {
  const db = openDatabase(url);
  try {
    return { next: await performRecorded({ db, url }, job) };
  } catch (error) {
    if (!explainsItself(error)) throw error;
    return { refusal: describeError(error) };
  } finally {
    await closeDatabase(db);
  }
}
