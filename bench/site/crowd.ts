import { once } from "node:events";
import { Agent, get, type IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { quantile, range } from "d3-array";
import { addDays } from "#lib/hockey/days.ts";
import type { Report } from "./report.ts";

const CONNECTIONS = 100;
const HEAVY_CLIENTS = 20;
const REPLIES_A_SECOND = 1000;
const CROWD_MS = 250;
/** A reply that has not come this long after a load ends is an error. */
const PATIENCE_S = 30;
const UNCACHED_MS = 100;
const UNCACHED_SAMPLES = 20;
const SCRIPT_KB = 200;

const agent = new Agent({ keepAlive: true });

/** Counts the compressed bytes and drops them, since this process shares the site's cores. */
async function request(url: string, signal?: AbortSignal) {
  const started = performance.now();
  try {
    const asked = get(url, { agent, signal, headers: { "accept-encoding": "gzip" } });
    const [reply] = (await once(
      asked.on("error", () => {}),
      "response",
    )) as [IncomingMessage];
    let bytes = 0;
    await once(
      reply.on("data", (chunk) => (bytes += chunk.length)),
      "end",
    );
    return {
      status: reply.statusCode,
      wait: reply.headers["retry-after"],
      bytes,
      ms: performance.now() - started,
    };
  } catch {
    return { status: 0, bytes: 0, ms: performance.now() - started };
  }
}

async function crowdOn(urls: string[], seconds: number) {
  const started = performance.now();
  const times: number[] = [];
  let errors = 0;
  async function reader(first: number) {
    const giveUp = AbortSignal.timeout(1000 * (seconds + PATIENCE_S));
    for (let at = first; performance.now() - started < seconds * 1000; at++) {
      const { status, ms } = await request(urls[at % urls.length], giveUp);
      if (status === 200) times.push(ms);
      else errors++;
    }
  }
  await Promise.all(range(CONNECTIONS).map(reader));
  return { times, errors, rate: (1000 * times.length) / (performance.now() - started) };
}

const percentile = (times: number[], share: number) => quantile(times, share) ?? Number.NaN;

/** Each asks for a board that no one has asked for, and heeds no `Retry-After`. A refusal without one is an error. */
async function heavyClients(board: string, firstDay: string, stop: AbortSignal): Promise<number> {
  let asked = 0;
  let errors = 0;
  async function client() {
    while (!stop.aborted) {
      const from = addDays(firstDay, 1 + (asked % 150));
      const query = `from=${from}&minToi=${Math.floor(asked++ / 150)}&columns=all&format=csv&split=true&venue=home`;
      const { status, wait } = await request(`${board}?${query}`, AbortSignal.any([stop]));
      if (status !== 200 && !wait && !stop.aborted) errors++;
      if (status !== 200) await sleep(50);
    }
  }
  await Promise.all(range(HEAVY_CLIENTS).map(client));
  return errors;
}

/** The scripts that a page names. A chart's own code comes later. */
async function scriptKb(url: string): Promise<number> {
  const tags = (await (await fetch(url)).text()).match(/<script [^>]*src="[^>]*>/g) ?? [];
  const paths = new Set(
    tags.filter((tag) => !/nomodule/i.test(tag)).map((tag) => tag.split('src="')[1].split('"')[0]),
  );
  let bytes = 0;
  for (const path of paths) bytes += (await request(new URL(path, url).href)).bytes;
  return bytes / 1000 || Number.NaN;
}

/** The front page, a leaderboard and a player's page under a crowd, through HTTP alone. */
export async function measureCrowd(
  address: string,
  league: string,
  report: Report,
  seconds = 5,
): Promise<void> {
  const api = `${address}/api/v1/${league}`;
  const firstRow = async (path: string) => (await (await fetch(`${api}/${path}`)).json()).data[0];
  const pages = {
    "The front page": `${address}/${league}`,
    "A leaderboard": `${address}/${league}/skaters`,
    "A player's page": `${address}/${league}/players/${(await firstRow("skaters")).player_id}`,
  };
  for (const [name, url] of Object.entries(pages)) {
    await request(url);
    const { rate, times, errors } = await crowdOn([url], seconds);
    const work = `${name}, ${CONNECTIONS} connections`;
    report({ work, value: errors ? Number.NaN : rate, unit: "a second", least: REPLIES_A_SECOND });
    report({ work: `${work}, p99`, value: percentile(times, 0.99), unit: "ms", target: CROWD_MS });
  }

  for (const [name, url] of Object.entries(pages)) {
    const times: number[] = [];
    // The first half only warm the code.
    for (const sample of range(-UNCACHED_SAMPLES, UNCACHED_SAMPLES)) {
      const { status, ms } = await request(`${url}?unseen=${Date.now()}`);
      if (sample >= 0) times.push(status === 200 ? ms : Number.POSITIVE_INFINITY);
    }
    report({
      work: `${name}, drawn anew, p95`,
      value: percentile(times, 0.95),
      unit: "ms",
      target: UNCACHED_MS,
    });
  }
  for (const name of ["The front page", "A player's page"] as const) {
    const value = await scriptKb(pages[name]);
    report({ work: `${name}, compressed JavaScript before a chart`, value, unit: "kB", target: SCRIPT_KB });
  }

  // Last, since a server that does not cancel their work is still at it afterward.
  const stop = new AbortController();
  const heavy = heavyClients(`${api}/skaters`, (await firstRow("seasons")).first_date, stop.signal);
  const { times, errors } = await crowdOn(Object.values(pages), seconds);
  stop.abort();
  const work = `Those pages beside ${HEAVY_CLIENTS} heavy clients`;
  report({ work, value: errors + (await heavy), unit: "errors", target: 0 });
  report({ work: `${work}, p95`, value: percentile(times, 0.95), unit: "ms", target: CROWD_MS });
}
