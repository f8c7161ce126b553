import { chromium } from "@playwright/test";
import { quantile } from "d3-array";
import { describeError } from "#workers/runtime/exit.ts";
import { findChromium } from "../../scripts/chromium.ts";
import type { Installation } from "./installation.ts";
import { memoryMb } from "./memory.ts";
import type { Report } from "./report.ts";
import type { Route } from "./routes.ts";

/** Of one address, so that the code is compiled as on a running site, and the other subjects stay unread. */
const WARM_UPS = 10;
const REQUESTS_PER_READING = 6;
/** Core Web Vitals call 0.1 good; anything a reader could see is more than this. */
const NO_SHIFT = 0.01;

/** Why `url` did not give the page asked for, or null if it did. */
export async function failureOf(url: string): Promise<string | null> {
  try {
    const reply = await fetch(url);
    const body = await reply.text();
    if (!reply.ok) return `status ${reply.status}`;
    if (!body) return "an empty reply";
    return body.includes("database is not answering") ? "no database" : null;
  } catch (error) {
    return describeError(error);
  }
}

/** Milliseconds to the last byte; NaN for anything but the page asked for. */
async function timeRequest(url: string): Promise<number> {
  const started = performance.now();
  return (await failureOf(url)) ? Number.NaN : performance.now() - started;
}

/** Times each route as the first reader after a night's games meets it, then as later readers do. */
export async function timeRoutes(site: Installation, routes: Route[], report: Report): Promise<void> {
  const emptyCache = () => site.database.query("update snapshots set revision = revision + 1");
  for (const { name, urls, targetMs } of routes) {
    for (let round = 0; round < WARM_UPS; round++) {
      await emptyCache();
      await timeRequest(urls[0]);
    }
    // Search builds its index once for each publication, not for each key that is pressed.
    const isSearch = name.includes("search");
    for (const uncached of isSearch ? [false] : [true, false]) {
      if (!uncached && !isSearch) for (const url of urls) await timeRequest(url);
      let peakMb = 0;
      const times: number[] = [];
      for (const [at, url] of urls.entries()) {
        if (uncached) await emptyCache();
        times.push(await timeRequest(url));
        // Between requests, or the reading would be timed with one.
        if (at % REQUESTS_PER_READING === 0) peakMb = Math.max(peakMb, memoryMb([site.webPid]));
      }
      const value = times.some(Number.isNaN) ? Number.NaN : (quantile(times, 0.95) ?? Number.NaN);
      const work = `\`${name}\`, p95${uncached ? ", uncached" : ""}`;
      report({ work, value, unit: "ms", target: targetMs, peakMb });
    }
  }
}

export async function measureLayoutShift(routes: Route[], report: Report): Promise<void> {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-background-networking"],
  });
  const shifts: { name: string; shift: number }[] = [];
  for (const width of [1280, 375]) {
    const page = await browser.newPage({ viewport: { width, height: 900 } });
    for (const { name, urls } of routes.filter(({ isPage }) => isPage)) {
      await page.goto(urls[0], { waitUntil: "networkidle" });
      const shift = await page.evaluate<number>(`{
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
      }`);
      shifts.push({ name: `\`${name}\` at ${width} px`, shift });
    }
  }
  await browser.close();
  const [worst] = shifts.sort((a, b) => b.shift - a.shift);
  report({ work: `Worst layout shift: ${worst.name}`, value: worst.shift, unit: "shift", target: NO_SHIFT });
}
