import pRetry from "p-retry";
import { closeDatabase } from "#lib/db/connect.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Postgres } from "#workers/postgres/lease.ts";
import type { Job } from "#workers/queue/job.ts";
import { enqueue, migrateQueue } from "#workers/queue/queue.ts";
import { connect, openMigrated, reachPostgres } from "#workers/runtime/database.ts";
import { createLog } from "#workers/runtime/log.ts";
import { readSettings } from "#workers/runtime/settings.ts";
import { forkTypeScript } from "#workers/runtime/typescript-process.ts";
import { assertCanListen, siteAddress } from "./address.ts";
import { buildSite } from "./build-site.ts";
import { EXIT_WITH_PARENT } from "./children.ts";
import { stopRequest } from "./stop-request.ts";
import { supervise } from "./supervise.ts";

export interface Services {
  site?: boolean;
  /** Runs the worker, which starts with this job. */
  worker?: Job;
  /** Has the worker follow the leagues' feeds: the current season, and these. */
  fetchSeasons?: Season[];
}

async function prepareDatabase(url: string, { worker, fetchSeasons }: Services) {
  const db = await openMigrated(url);
  try {
    await migrateQueue(db);
    if (worker) await enqueue(db, worker);
    if (fetchSeasons) await enqueue(db, { task: "feeds", seasons: fetchSeasons });
  } finally {
    await closeDatabase(db);
  }
}

function startSite(folder: string, postgres: Postgres) {
  const { siteUrl } = postgres;
  const site = forkTypeScript("workers/site/front-process.ts", [], {
    cwd: folder,
    env: { ...process.env, DATABASE_URL: siteUrl },
    execArgv: EXIT_WITH_PARENT,
    detached: true,
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  // The site outlasts a restart of Postgres, unless that comes back on another port.
  const watch = setInterval(() => postgres.siteUrl !== siteUrl && site.kill(), 5000);
  return site.once("exit", () => clearInterval(watch));
}

function startProcess(postgres: Postgres, path: string, ...args: string[]) {
  return forkTypeScript(path, args, {
    env: { ...process.env, DATABASE_URL: postgres.url },
    execArgv: EXIT_WITH_PARENT,
    detached: true,
  });
}

/** Runs the site, the worker or both, each in a process of its own, until asked to stop. */
export async function launch({ site, worker, fetchSeasons }: Services): Promise<void> {
  const { SLOTLINE_HOME: home, HOST: host, PORT: port } = readSettings();
  const log = createLog();
  if (site) await assertCanListen(host, port);
  // Until now Ctrl-C simply ends this process, and Postgres's keeper tidies up after it.
  const postgres = await reachPostgres(log);
  const request = stopRequest();
  const stop = request.signal;
  const running: Promise<void>[] = [];
  const keepRunning = (name: string, start: Parameters<typeof supervise>[1]) => {
    const supervised = supervise(name, start, log, stop).finally(() => request.abort());
    // Its failure is reported below, once everything else has stopped.
    supervised.catch(() => {});
    running.push(supervised);
  };

  try {
    await prepareDatabase(postgres.url, { worker, fetchSeasons });
    if (site) {
      await (await connect(postgres.siteUrl, "SITE_DATABASE_URL")).end();
      const folder = await buildSite(home, log, stop);
      await assertCanListen(host, port);
      keepRunning("site", () => startSite(folder, postgres));
      const address = siteAddress(host, port);
      await pRetry(async () => (await fetch(`${address}/api/health`, { signal: stop })).arrayBuffer(), {
        retries: Number.POSITIVE_INFINITY,
        minTimeout: 100,
        factor: 1,
        signal: stop,
      });
      console.log(`Slotline is running at ${address} (Ctrl-C stops it)`);
    }
    if (worker) {
      keepRunning("worker", () =>
        startProcess(postgres, "workers/queue/worker.ts", JSON.stringify(fetchSeasons ?? null)),
      );
      if (fetchSeasons)
        keepRunning("game follower", () => startProcess(postgres, "workers/in-game/process.ts"));
    }
    await Promise.all(running);
  } catch (error) {
    if (error !== stop.reason) throw error;
  } finally {
    request.abort();
    await Promise.allSettled(running);
    await postgres.leave();
  }
  log.info("Stopped");
}
