import type { ChildProcess } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { untilExit } from "./children.ts";

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 10_000;
const HEALTHY_AFTER_MS = 30_000;

/** Keeps a detached child running until `stop`, pausing longer each time that it fails quickly. */
export async function supervise(name: string, start: () => ChildProcess, log: Logger, stop: AbortSignal) {
  let pause = FIRST_PAUSE_MS;
  while (!stop.aborted) {
    const startedAt = Date.now();
    const child = start();
    log.debug({ child: name, childPid: child.pid }, `Started the ${name}`);
    const exit = await untilExit(child, stop);
    if (stop.aborted) return;
    if (Date.now() - startedAt > HEALTHY_AFTER_MS) pause = FIRST_PAUSE_MS;
    log.warn({ child: name, exit }, `The ${name} stopped (${exit}); starting it again`);
    await sleep(pause, undefined, { signal: stop }).catch(() => {});
    pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
  }
}
