// The worker process. It only hands out jobs; each runs in a child, so that it stays responsive, a job's
// memory goes back to the system, and a crash costs one attempt. If it loses Postgres it exits, to be restarted.
import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { parseCronItems, Logger as QueueLogger, run, type Task, type WorkerEvents } from "graphile-worker";
import { openDatabase } from "#lib/db/connect.ts";
import { registerWorker } from "#lib/db/operations/write.ts";
import type { Season } from "#lib/hockey/season.ts";
import { checkArchive } from "#workers/ingest/check-archive.ts";
import { EXIT_WITH_PARENT } from "#workers/launcher/children.ts";
import { connect } from "#workers/runtime/database.ts";
import { describeError } from "#workers/runtime/exit.ts";
import { createLog } from "#workers/runtime/log.ts";
import { readSettings } from "#workers/runtime/settings.ts";
import { forkTypeScript } from "#workers/runtime/typescript-process.ts";
import { inTurn, PUT_OFF_SECONDS } from "./in-turn.ts";
import { FETCH_TASKS, type Job, MOST_JOBS_AT_ONCE, TASKS } from "./job.ts";
import { nightlySchedule } from "./nightly-schedule.ts";
import { freeAbandonedJobs } from "./queue.ts";

const SWEEP_EVERY_MS = 2000;
const CHECK_ARCHIVE_EVERY_MS = 60_000;
const { DATABASE_URL: url = "", SLOTLINE_HOME: home, SLOTLINE_NIGHTLY_AT: nightlyAt } = readSettings();
const log = createLog();
/** Null without `--live`. */
const seasons: Season[] | null = JSON.parse(process.argv[2]);
const tasks = TASKS.filter((task) => seasons || !FETCH_TASKS.includes(task));
const nightlyJobs: Job[] = [{ task: "nightly" }];
if (seasons) nightlyJobs.push({ task: "feeds", seasons });

const runInChild: Task = async (payload, { job }) => {
  // A job left by an earlier start fetches the seasons that are asked for now.
  const work = FETCH_TASKS.includes(job.task_identifier) ? { ...(payload as Job), seasons } : payload;
  const child = forkTypeScript("workers/queue/job-process.ts", [JSON.stringify(work)], {
    execArgv: EXIT_WITH_PARENT,
  });
  const [code, signal] = await once(child, "exit");
  if (code === 0) return;
  const next = job.attempts < job.max_attempts ? "it will be tried again" : "giving up until the next run";
  log.warn(
    { payload, attempt: job.attempts },
    `The ${job.task_identifier} job ended (${code ?? signal}); ${next}`,
  );
  throw new Error(`Ended with ${code ?? signal}`);
};

async function work() {
  const presence = await connect(url);
  const db = openDatabase(url);
  const events: WorkerEvents = new EventEmitter();
  const poolCreated = once(events, "pool:create");
  const runner = await run({
    pgPool: db.$client,
    events,
    concurrency: MOST_JOBS_AT_ONCE,
    // Nothing announces that a job which was put off is due again.
    pollInterval: 1000 * PUT_OFF_SECONDS,
    taskList: Object.fromEntries(
      tasks.map((task) => [task, task === "follow-up" ? inTurn(db, runInChild) : runInChild]),
    ),
    parsedCronItems: parseCronItems(nightlyJobs.map((job) => nightlySchedule(nightlyAt, job))),
    // Jobs are transactions, so the quickest way to stop is also a safe one.
    noHandleSignals: true,
    logger: new QueueLogger(() => (_, message) => log.debug(message)),
  });
  const [{ workerPool }] = await poolCreated;
  await registerWorker(presence, { id: workerPool.id, nightlyAt });
  log.info(`The worker is running; the nightly run is at ${nightlyAt} UTC`);

  async function sweep() {
    for (;;) {
      await freeAbandonedJobs(db);
      await sleep(SWEEP_EVERY_MS);
    }
  }
  async function watchArchive() {
    for (;;) {
      await checkArchive({ db, home }).catch((error) =>
        log.warn(`Could not check the archive: ${describeError(error)}`),
      );
      await sleep(CHECK_ARCHIVE_EVERY_MS);
    }
  }
  await Promise.race([runner.promise, once(presence, "end"), sweep(), watchArchive()]);
}

await work().catch((error) => log.error(`The worker lost the database: ${describeError(error)}`));
process.exit(1);
