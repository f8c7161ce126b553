import { setTimeout as sleep } from "node:timers/promises";
import type { Report } from "./report.ts";
import { failureOf } from "./requests.ts";
import type { Route } from "./routes.ts";

const CLIENTS = 50;
const LOAD_MS = 60_000;
/** Long enough to meet the pruning of the snapshot that was replaced. */
const AFTER_PUBLISHING_MS = 10_000;

/** The clients go on for a minute at least, and through the moment at which the rebuild is published. */
export async function countErrorsUnderLoad(
  routes: Route[],
  published: Promise<unknown>,
  report: Report,
): Promise<void> {
  const started = performance.now();
  let isOver = false;
  const over = Promise.all([sleep(LOAD_MS), published.then(() => sleep(AFTER_PUBLISHING_MS))]).finally(() => {
    isOver = true;
  });
  let failed = 0;
  let asked = 0;
  async function client() {
    while (!isOver) {
      const { urls } = routes[asked++ % routes.length];
      const url = urls[Math.floor(asked / routes.length) % urls.length];
      const sent = performance.now();
      const failure = await failureOf(url);
      if (!failure) continue;
      failed++;
      console.error(`Failed after ${Math.round(performance.now() - sent)} ms, with ${failure}: ${url}`);
    }
  }
  await Promise.all([over, ...Array.from({ length: CLIENTS }, client)]);
  const seconds = Math.round((performance.now() - started) / 1000);
  const work = `${CLIENTS} clients through a rebuild (${asked} requests in ${seconds} s)`;
  report({ work, value: failed, unit: "errors", target: 0 });
}
