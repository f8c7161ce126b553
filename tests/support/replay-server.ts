// Stands in for the leagues' services, on the loopback address.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

export const PWHL_KEY = "replaykey0123456";
const PAGE_ROWS = 100;

/** Each turns a request's path and query into the name of a reply, such as `pbp/2023020001`. */
const NHL_ROUTES: [RegExp, string][] = [
  [/^\/web\/gamecenter\/(\d+)\/play-by-play $/, "pbp/$1"],
  [/^\/stats\/shiftcharts gameId=(\d+)$/, "shifts/$1"],
  [/^\/stats\/game season=(\d{8})$/, "schedule/$1"],
  [/^\/stats\/(skater|goalie)\/bios seasonId=(\d{8})$/, "$1-bios/$2"],
  [/^\/reports\/(\d{8})\/(T[HV]\d{6})\.HTM $/, "$2/$1"],
];
const STAT_VIEWS = ["gameSummary", "gameCenterPlayByPlay"];

function nameOf({ pathname, searchParams: query }: URL, clientCode: string) {
  if (pathname === "/pwhl") {
    const feed = STAT_VIEWS.includes(query.get("view") ?? "") ? "statviewfeed" : "modulekit";
    if (query.get("feed") !== feed || query.get("client_code") !== clientCode) return "unknown";
    return ["view", "season_id", "team_id", "game_id"].flatMap((field) => query.get(field) ?? []).join("/");
  }
  const asked = `${pathname} ${query.get("cayenneExp") ?? ""}`;
  const route = NHL_ROUTES.find(([pattern]) => pattern.test(asked));
  return route ? asked.replace(...route) : "unknown";
}

type Reply = string | Buffer | { data: unknown[]; SiteKit?: { Parameters: object } };

/** A reply with its service's habits: pages of rows, a key repeated back, a wrapper. */
function bodyOf(reply: Reply, { pathname, searchParams: query }: URL) {
  if (typeof reply === "string" || Buffer.isBuffer(reply)) return reply;
  if (pathname.startsWith("/stats")) {
    const data = query.get("limit") === "-1" ? reply.data : reply.data.slice(0, PAGE_ROWS);
    return JSON.stringify({ total: reply.data.length, ...reply, data });
  }
  if (pathname !== "/pwhl") return JSON.stringify(reply);
  const key = query.get("key");
  if (key !== PWHL_KEY) return JSON.stringify({ error: `Invalid key ${key}` });
  const body = reply.SiteKit
    ? JSON.stringify({ SiteKit: { ...reply.SiteKit, Parameters: { ...reply.SiteKit.Parameters, key } } })
    : `(${JSON.stringify(reply)})`;
  return body.replaceAll("pwhl", query.get("client_code") ?? "");
}

/** Is given the response and the body that was due. */
type Fault = (response: ServerResponse, body: string) => unknown;

/** Ways to answer badly. */
export const FAULTS = {
  status:
    (code: number, headers?: Record<string, string>): Fault =>
    (response) =>
      response.writeHead(code, headers).end(),
  body:
    (text: string): Fault =>
    (response) =>
      response.end(text),
  hang: () => {},
  stall: (response: ServerResponse, body: string) => response.write(body.slice(0, 20)),
  cutOff(response: ServerResponse, body: string) {
    response.writeHead(200, { "Content-Length": Buffer.byteLength(body) });
    response.write(body.slice(0, 20), () => response.destroy());
  },
  halfBody: (response: ServerResponse, body: string) => response.end(body.slice(0, body.length >> 1)),
  webPage: (response: ServerResponse) => response.end("<html><body><h1>Back soon</h1></body></html>"),
  errorWith200: (response: ServerResponse) => response.end('{"error":"Try later"}'),
};

export type ReplayServer = Awaited<ReturnType<typeof startReplayServer>>;

export async function startReplayServer({ clientCode = "pwhl" } = {}) {
  const replies = new Map();
  const requests: { name: string; at: number; userAgent?: string }[] = [];
  let faults: { prefix: string; fault: Fault; times: number }[] = [];

  const server = createServer((request, response) => {
    const url = new URL(request.url ?? "", "http://127.0.0.1");
    const name = nameOf(url, clientCode);
    requests.push({ name, at: performance.now(), userAgent: request.headers["user-agent"] });
    const body = replies.has(name) ? bodyOf(replies.get(name), url) : null;
    const rule = faults.find(({ prefix, times }) => times > 0 && name.startsWith(prefix));
    if (rule) {
      rule.times--;
      rule.fault(response, body as string);
    } else if (body === null) response.writeHead(404).end();
    else response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    /** By name: JSON, or text or bytes to send as they are. */
    replies,
    requests,
    /** Settings that send every request here, and quickly. */
    env: {
      SLOTLINE_NHL_WEB_URL: `${base}/web`,
      SLOTLINE_NHL_STATS_URL: `${base}/stats`,
      SLOTLINE_NHL_REPORTS_URL: `${base}/reports`,
      SLOTLINE_PWHL_URL: `${base}/pwhl`,
      SLOTLINE_PWHL_KEY: PWHL_KEY,
      SLOTLINE_REQUESTS_PER_SECOND: "1000",
    },
    /** Spoils the next `times` replies whose names start with `prefix`. */
    fail: (prefix: string, fault: Fault, times = Number.POSITIVE_INFINITY) =>
      faults.push({ prefix, fault, times }),
    mend() {
      faults = [];
    },
    /** The names asked for since the last call. */
    asked: () => requests.splice(0).map(({ name }) => name),
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
