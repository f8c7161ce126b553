import type { Logger } from "pino";
import type { ProgressReport } from "#lib/db/operations/queries.ts";
import { describeProgress } from "#lib/site/status-words.ts";
import type { JobContext } from "#workers/context.ts";

const SAVE_EVERY_MS = 500;
const LOG_EVERY_MS = 3000;

export interface ProgressStore {
  save(step: number, report: ProgressReport): void;
  remove(step: number): void;
}

/** Reports from within `advance`, because a timer would not fire during work that holds the event loop. */
export function progressTracker(log: Logger, store: ProgressStore, now = Date.now): JobContext["progress"] {
  let steps = 0;
  return (label, total, league) => {
    const step = steps++;
    const startedAt = now();
    let done = 0;
    let savedAt = startedAt;
    let loggedAt = startedAt;
    const report = (): ProgressReport => ({
      label,
      league: league ?? null,
      done,
      total,
      secondsLeft: done > 0 ? (((now() - startedAt) / 1000) * (total - done)) / done : null,
    });
    store.save(step, report());
    return {
      advance(count = 1) {
        done = Math.min(total, done + count);
        const time = now();
        if (time - savedAt < SAVE_EVERY_MS) return;
        savedAt = time;
        store.save(step, report());
        if (time - loggedAt < LOG_EVERY_MS) return;
        loggedAt = time;
        log.info({ label, done, total }, `${label}: ${describeProgress(report())}`);
      },
      finish() {
        store.remove(step);
        const seconds = (now() - startedAt) / 1000;
        const level = seconds < 1 ? "debug" : "info";
        log[level]({ label, total, seconds }, `${label}: done in ${seconds.toFixed(1)} s`);
      },
    };
  };
}
