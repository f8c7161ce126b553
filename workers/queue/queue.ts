import { sql } from "drizzle-orm";
import { Logger as QueueLogger, runMigrations } from "graphile-worker";
import type { Database } from "#lib/db/connect.ts";
import { isAlive } from "#lib/db/operations/queries.ts";
import { takeLock, type Writer, writeTransaction } from "#lib/db/transaction.ts";
import { hashOf } from "#lib/feeds/feed-file.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { type Job, queueName } from "./job.ts";

/** The pauses between them grow from three seconds to about twenty minutes. */
export const MAX_ATTEMPTS = 8;

export function migrateQueue(db: Database): Promise<void> {
  return writeTransaction(db, async (tx) => {
    await takeLock(tx, "queue migrations");
    await runMigrations({ pgPool: db.$client, logger: new QueueLogger(() => () => {}) });
  });
}

/** Adds a job, in place of an identical one that is still waiting. */
export async function enqueue(db: Database, job: Job, delaySeconds = 0): Promise<void> {
  const payload = JSON.stringify(job);
  await db.execute(sql`select graphile_worker.add_job(
    ${job.task}, ${payload}::json,
    queue_name => ${queueName(job)},
    run_at => now() + make_interval(secs => ${delaySeconds}),
    max_attempts => ${MAX_ATTEMPTS},
    job_key => ${hashOf(payload)})`);
}

/** Whether any of these jobs is running or has its turn to come. One that failed does not count until its retry is due. */
export async function isAnyUnderWay(db: Database, jobs: Job[]): Promise<boolean> {
  const { rows } = await db.execute(sql`select from graphile_worker.jobs
    where queue_name = any(${sql.param(jobs.map(queueName))})
      and (locked_at is not null or attempts = 0 or (run_at <= now() and attempts < max_attempts))`);
  return rows.length > 0;
}

/** Frees the jobs of workers that were killed. Left to itself, graphile-worker would wait four hours. */
export async function freeAbandonedJobs(db: Database): Promise<void> {
  // The grace covers a worker that took a job an instant before it registered.
  await db.execute(sql`select graphile_worker.force_unlock_workers(array(
    select locked_by from graphile_worker.jobs
    where locked_at < now() - interval '3 seconds'
      and not ${isAlive(sql`locked_by`)}))`);
}

/** Drops jobs that have used up their attempts. Their runs stay on record. */
export async function forgetFailedJobs(db: Database): Promise<void> {
  await db.execute(sql`select from graphile_worker.complete_jobs(array(
    select id from graphile_worker.jobs where attempts >= max_attempts and locked_at is null))`);
}

/** Drops a league's jobs that have not started. */
export async function forgetJobsOf(tx: Writer, league: LeagueId): Promise<void> {
  await tx.execute(sql`select from graphile_worker.complete_jobs(array(
    select id from graphile_worker.jobs where queue_name like ${`% ${league}`} and locked_at is null))`);
}
