import { randomInt } from "node:crypto";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import getPort, { clearLockedPorts } from "get-port";
import pRetry from "p-retry";
import { type Access, newAccess, readAccess, writeAccess } from "./access.ts";
import { type Binaries, findBinaries } from "./binaries.ts";
import { createDataFolder, provision, reclaimDataFolder } from "./create.ts";
import { type ClusterLayout, clusterName } from "./layout.ts";
import { findLeftoverServer, isOurServer } from "./leftover.ts";
import { spendReserveIfFull } from "./reserve.ts";
import { failureFromLog, rotateLog } from "./server-log.ts";
import { spawnPostgres } from "./spawn.ts";

// Sized for bulk COPY and season-wide aggregates in about 1 GB. Commits are as durable as by default.
const SETTINGS = {
  listen_addresses: "127.0.0.1",
  unix_socket_directories: "",
  max_connections: 200,
  shared_buffers: "256MB",
  work_mem: "32MB",
  maintenance_work_mem: "256MB",
  random_page_cost: 1.1,
  // Compiling a wide aggregate takes longer than running it.
  jit: "off",
  // Parallel queries need more shared memory than a container has by default.
  max_parallel_workers_per_gather: 0,
  // With no replicas to feed, a table created and filled in one transaction is written once, not twice.
  wal_level: "minimal",
  max_wal_senders: 0,
  wal_buffers: "16MB",
  // The log is kept at its greatest size, in the home folder.
  max_wal_size: "128MB",
  min_wal_size: "32MB",
  checkpoint_timeout: "15min",
  // A killed command's query, and the locks it holds, end with it.
  client_connection_check_interval: "1s",
  statement_timeout: "2h",
  // The keeper does the restarting, because it can first make room on a full disk.
  restart_after_crash: "off",
  log_checkpoints: "off",
  checkpoint_warning: 0,
};

export interface Server {
  isRunning(): boolean;
  stop(): Promise<void>;
}

function serverWithPid(pid: number, isRunning: () => boolean): Server {
  return {
    isRunning,
    async stop() {
      // SIGINT is Postgres's fast shutdown: open transactions roll back, and a checkpoint is written.
      if (isRunning()) process.kill(pid, "SIGINT");
      while (isRunning()) await sleep(20);
    },
  };
}

/** Below the range that outgoing connections take, so that it is likely to be free the next time too. */
const randomPort = () => randomInt(20_000, 30_000);

function launch(layout: ClusterLayout, binaries: Binaries, port: number): Promise<Server> {
  const settings = Object.entries({ cluster_name: clusterName(layout), port, ...SETTINGS });
  const child = spawnPostgres(layout, binaries, "postgres", (folder) => [
    ...["-D", `${folder}/data`],
    ...settings.flatMap(([name, value]) => ["-c", `${name}=${value}`]),
  ]);
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  return new Promise((resolve, reject) => {
    child.once("error", reject);
    if (child.pid) resolve(serverWithPid(child.pid, isRunning));
  });
}

async function untilReady(layout: ClusterLayout, server: Server, access: Access): Promise<Server> {
  // Recovery after a crash takes as long as it takes; only a wrong password is not worth waiting out.
  const shouldRetry = ({ error }: { error: Error }) =>
    server.isRunning() && !("code" in error && String(error.code).startsWith("28"));
  try {
    await pRetry(() => provision(access), { retries: 6000, minTimeout: 50, factor: 1, shouldRetry });
    return server;
  } catch {
    const failure = failureFromLog(layout, "Postgres did not start");
    await server.stop();
    throw failure;
  }
}

/** Starts the cluster, creating it the first time, or takes over one that is already running. */
export async function startServer(layout: ClusterLayout, notify: (notice: string) => void): Promise<Server> {
  const versionFile = join(layout.data, "PG_VERSION");
  const major = existsSync(versionFile) ? Number(readFileSync(versionFile, "utf8")) : undefined;
  const binaries = await findBinaries(layout.home, notify, major);
  chmodSync(layout.folder, 0o711);
  rotateLog(layout);
  if (!existsSync(layout.data)) {
    notify(`Creating a private Postgres ${binaries.major} database in ${layout.folder}`);
    const access = newAccess(randomPort());
    writeAccess(layout, access);
    await createDataFolder(layout, binaries, access);
  }
  reclaimDataFolder(layout);
  chmodSync(layout.data, 0o700);
  const saved = readAccess(layout);

  const attempt = async () => {
    spendReserveIfFull(layout);
    const leftover = findLeftoverServer(layout);
    if (leftover) {
      const server = serverWithPid(leftover, () => isOurServer(layout, leftover));
      return untilReady(layout, server, readAccess(layout));
    }
    // get-port will not offer one port twice unless told to forget.
    clearLockedPorts();
    const access = { ...saved, port: await getPort({ host: "127.0.0.1", port: [saved.port, randomPort()] }) };
    if (access.port !== readAccess(layout).port) writeAccess(layout, access);
    return untilReady(layout, await launch(layout, binaries, access.port), access);
  };
  // A killed server's backends hold its shared memory for a moment, and another program may win the port.
  return pRetry(attempt, { retries: 5, minTimeout: 200 });
}
