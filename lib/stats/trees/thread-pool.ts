import { runShard } from "./shard.ts";
import type { Workspace } from "./workspace.ts";

/** Slots of the threads' shared signal array. */
const UNCLAIMED = 0;
const UNFINISHED = 1;
const FAILED = 2;
const STOPPED = -1;
/** Tasks follow each other within microseconds, so a thread looks this many times before it sleeps. */
const LOOKS_BEFORE_SLEEP = 4000;

export interface ThreadData {
  space: Workspace;
  signals: Int32Array;
}

export interface ThreadPool {
  /** Does the workspace's task for every shard, and returns when all are done. */
  runShards(): void;
  stop(): void;
}

/**
 * One thread per shard, this one included. Shards are claimed, not assigned, so a thread that is still
 * starting, or has no core to run on, holds nobody up.
 */
export function startThreadPool(space: Workspace): ThreadPool {
  if (space.shards === 1) return { runShards: () => runShard(space, 0), stop() {} };

  // Not imported, so that a bundler that meets a model's code does not try to bundle the thread too.
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const entry = new URL("thread-entry.js", String(import.meta.url));
  const signals = new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT));
  const workerData: ThreadData = { space, signals };
  for (let thread = 1; thread < space.shards; thread++) {
    new Worker(entry, { workerData, execArgv: [] })
      .on("error", (error) => process.emitWarning(error))
      .unref();
  }
  return {
    runShards() {
      Atomics.store(signals, UNFINISHED, space.shards);
      Atomics.store(signals, UNCLAIMED, space.shards);
      Atomics.notify(signals, UNCLAIMED);
      claimShards(workerData);
      for (let left = Atomics.load(signals, UNFINISHED); left > 0; left = Atomics.load(signals, UNFINISHED)) {
        waitWhile(signals, UNFINISHED, left);
      }
      if (Atomics.load(signals, FAILED)) throw new Error("A tree-training thread failed.");
    },
    stop() {
      Atomics.store(signals, UNCLAIMED, STOPPED);
      Atomics.notify(signals, UNCLAIMED);
    },
  };
}

/** The whole life of an extra thread. */
export function runThread(data: ThreadData): void {
  while (Atomics.load(data.signals, UNCLAIMED) !== STOPPED) {
    claimShards(data);
    waitWhile(data.signals, UNCLAIMED, 0);
  }
}

function claimShards({ space, signals }: ThreadData): void {
  for (let open = Atomics.load(signals, UNCLAIMED); open > 0; open = Atomics.load(signals, UNCLAIMED)) {
    if (Atomics.compareExchange(signals, UNCLAIMED, open, open - 1) !== open) continue;
    try {
      runShard(space, open - 1);
    } catch (error) {
      Atomics.store(signals, FAILED, 1);
      throw error;
    } finally {
      Atomics.sub(signals, UNFINISHED, 1);
      Atomics.notify(signals, UNFINISHED);
    }
  }
}

function waitWhile(signals: Int32Array, slot: number, value: number): void {
  for (let look = 0; look < LOOKS_BEFORE_SLEEP; look++) if (Atomics.load(signals, slot) !== value) return;
  Atomics.wait(signals, slot, value);
}
