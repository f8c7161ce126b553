import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, get } from "node:http";
import { gunzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { visits } from "#lib/db/visit.ts";
import { createFront } from "#workers/site/front.ts";
import { kindOf } from "#workers/site/request-kind.ts";
import { withScriptHashes } from "#workers/site/script-hashes.ts";
import { freshReads } from "#workers/site/sharing.ts";
import { withVisit } from "#workers/site/with-visit.ts";

const until = (check) => vi.waitFor(check, { timeout: 200_000, interval: 5 });
const FILE = "/api/v1/nhl/skaters?format=csv&from=";
const LONG = 9 * 2 ** 20;

function gate() {
  let open: (value?) => void;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return server.address().port;
}

/** The real front, before a stand-in for Next that runs `render`, or else says which edition it saw. */
async function startFront(render?, options = {}) {
  const site = { edition: "1", renders: [], arrived: 0, sockets: [], log: { warn: vi.fn() } };
  const next = await listen(
    withVisit(async (request, response) => {
      const { edition } = site;
      site.renders.push({ url: request.url, headers: request.headers, signal: visits.getStore()?.signal });
      response.setHeader("content-type", "text/html");
      response.end((await render?.(request, response, site)) ?? `edition ${edition}`);
    }),
  );
  const renderers = { light: [async () => next], heavy: [async () => next] };
  const queryEdition = async () => site.edition ?? Promise.reject(new Error("away"));
  const front = createFront({ renderers, queryEdition, log: site.log, ...options });
  const port = await listen((request, response) => {
    site.arrived++;
    site.sockets.push(request.socket);
    front(request, response);
  });
  async function ask(path, headers = {}, signal?) {
    const [reply] = await once(get({ host: "127.0.0.1", port, path, headers, signal }), "response");
    const bytes = Buffer.concat(await reply.toArray());
    return { status: reply.statusCode, headers: reply.headers, bytes, text: bytes.toString() };
  }
  return Object.assign(site, { ask, address: `http://127.0.0.1:${port}` });
}

describe("the cache", () => {
  test("draws a page once for a crowd, and again as soon as something is published", async () => {
    const drawing = gate();
    const site = await startFront(() => drawing.opened);
    const crowd = Promise.all(Array.from({ length: 30 }, () => site.ask("/nhl")));
    await until(() => expect(site.arrived).toBe(30));
    drawing.open();
    expect(new Set((await crowd).map(({ text }) => text))).toEqual(new Set(["edition 1"]));
    await site.ask("/nhl");
    expect(site.renders).toHaveLength(1);
    site.edition = "2";
    expect((await site.ask("/nhl")).text).toBe("edition 2");
  });

  test("answers 304 while a reply stands, and compresses for those who ask", async () => {
    const site = await startFront();
    const { headers } = await site.ask("/nhl");
    expect(headers["cache-control"]).toBe("public, max-age=0, must-revalidate");
    const again = () => site.ask("/nhl", { "if-none-match": headers.etag });
    expect(await again()).toMatchObject({ status: 304, text: "" });
    const zipped = await site.ask("/nhl", { "accept-encoding": "br, gzip" });
    expect(gunzipSync(zipped.bytes).toString()).toBe("edition 1");
    expect((await site.ask("/nhl", { "accept-encoding": "gzip;q=0" })).text).toBe("edition 1");
    site.edition = "2";
    expect(await again()).toMatchObject({ status: 200, text: "edition 2" });
  });

  test("draws a page again if a publication fell across it", async () => {
    const site = await startFront((_, __, site) => {
      site.edition = "2";
    });
    expect((await site.ask("/nhl")).text).toBe("edition 2");
  });

  test("gives no one a page that was begun before a publication that they came after", async () => {
    const drawing = gate();
    const site = await startFront((_, __, { edition }) => (edition === "1" ? drawing.opened : undefined));
    const early = site.ask("/api/v1/leagues");
    await until(() => expect(site.renders).toHaveLength(1));
    site.edition = "2";
    expect((await site.ask("/api/v1/leagues")).text).toBe("edition 2");
    drawing.open();
    await early;
    expect((await site.ask("/api/v1/leagues")).text).toBe("edition 2");
  });

  test.each([
    { host: "other.example" },
    { "x-forwarded-host": "other.example" },
    { "x-forwarded-proto": "https" },
    { rsc: "1" },
    { "next-router-state-tree": "other" },
    { cookie: "theme=dark" },
  ])("keeps %o apart", async (headers) => {
    const site = await startFront((request) => JSON.stringify(request.headers));
    expect(JSON.parse((await site.ask("/nhl", headers)).text)).toMatchObject(headers);
    expect(JSON.parse((await site.ask("/nhl")).text)).not.toMatchObject(headers);
  });

  test("tells a renderer nothing that is not in the key", async () => {
    const site = await startFront();
    await site.ask("/nhl", { cookie: "id=7; theme=pink", "user-agent": "a robot", "x-embedded-chart": "a" });
    const { connection, host, ...others } = site.renders[0].headers;
    expect(others).toEqual({ "user-agent": "Slotline" });
  });

  test.each([
    ["the status page", "/status"],
    ["the status page, spelt otherwise", "/embed/a/%73tatus"],
    ["the health check", "/api/health"],
    ["an error", "/nhl", (_, response) => void response.writeHead(500)],
    ["a page that opts out", "/nhl", () => void visits.getStore().neverCache()],
    [
      "a page that opts out once it has begun",
      "/nhl",
      (_, response) => {
        response.write("begun");
        visits.getStore().neverCache();
      },
    ],
  ])("does not keep %s", async (_, path, render?) => {
    const site = await startFront(render);
    expect((await site.ask(path)).headers.etag).toBeUndefined();
    await site.ask(path);
    expect(site.renders).toHaveLength(2);
  });

  test("is not used while the database is away", async () => {
    const site = await startFront((_, response, { edition }) => void response.writeHead(edition ? 200 : 503));
    await site.ask("/nhl");
    site.edition = undefined;
    expect((await site.ask("/nhl")).status).toBe(503);
  });

  test("drops the least used reply when it is full", async () => {
    const site = await startFront(() => "x".repeat(40_000), { cacheBytes: 130_000 });
    for (const path of ["/a", "/b", "/a", "/c", "/a", "/b"]) await site.ask(path);
    expect(site.renders.map(({ url }) => url)).toEqual(["/a", "/b", "/c", "/b"]);
  });

  test("counts the memory that a tiny reply holds, which is more than its length", async () => {
    const site = await startFront(undefined, { cacheBytes: 100_000 });
    for (const query of "abcdefghijkla") await site.ask(`/api/search?q=${query}`);
    expect(site.renders).toHaveLength(13);
  });

  test("gives each reader of a long file the whole of it", async () => {
    const site = await startFront(() => "x".repeat(LONG));
    const [plain, zipped] = await Promise.all([
      site.ask(FILE),
      site.ask(FILE, { "accept-encoding": "gzip" }),
    ]);
    expect([plain.bytes.length, gunzipSync(zipped.bytes).length]).toEqual([LONG, LONG]);
  });

  test("passes on a stream's events as they come", async () => {
    const site = await startFront((_, response) => response.write("data: 1\n\n") && gate().opened);
    const { body } = await fetch(`${site.address}/api/in-game/nhl`);
    expect(Buffer.from((await body.getReader().read()).value).toString()).toBe("data: 1\n\n");
  });
});

test.each([
  ["a page", "/nhl", 8 * 2 ** 20],
  ["a long file", FILE, LONG],
  ["a stream", "/api/in-game/nhl", LONG],
])("a reader who stops taking %s is dropped", async (_, path, length) => {
  const site = await startFront(() => "x".repeat(length), { stalledMs: 50 });
  const reader = get(site.address + path, () => {}).on("error", () => {});
  onTestFinished(() => void reader.destroy());
  await until(() => expect(site.sockets[0].destroyed).toBe(true));
});

describe("heavy work", () => {
  test("is refused past its bound, and logged, while pages are served", async () => {
    const working = gate();
    const site = await startFront(({ url }) => (url.startsWith(FILE) ? working.opened : undefined));
    const replies = [];
    const all = Array.from({ length: 20 }, async (_, day) => replies.push(await site.ask(FILE + day)));
    await until(() => expect(replies).toHaveLength(7));
    for (const reply of replies)
      expect(reply).toMatchObject({ status: 503, headers: { "retry-after": "5" } });
    expect(site.log.warn.mock.calls[0][1]).toContain("The file lane is full");
    for (const path of ["/nhl", "/nhl/skaters?last=5", "/api/v1/leagues", "/api/health"])
      expect((await site.ask(path)).status).toBe(200);
    working.open();
    await Promise.all(all);
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(13);
  });

  test("is cancelled when its last reader leaves, and never begun if it was waiting", async () => {
    const site = await startFront(({ url }) => (url.endsWith("after") ? undefined : gate().opened));
    const leaving = [new AbortController(), new AbortController(), new AbortController()];
    const ask = (name, { signal }) => site.ask(FILE + name, {}, signal).catch(() => {});
    ask("shared", leaving[0]);
    await until(() => expect(site.renders).toHaveLength(1));
    ask("shared", leaving[1]);
    ask("waiting", leaving[2]);
    await until(() => expect(site.arrived).toBe(3));
    leaving[0].abort();
    leaving[2].abort();
    await site.ask("/after");
    expect(site.renders[0].signal.aborted).toBe(false);
    leaving[1].abort();
    await until(() => expect(site.renders[0].signal.aborted).toBe(true));
    expect((await site.ask(`${FILE}after`)).status).toBe(200);
    expect(site.renders.map(({ url }) => url)).not.toContain(`${FILE}waiting`);
  });

  test.each([
    ["/nhl/skaters?season=2023-24&sort=goals", "page"],
    ["/api/search?q=mcd", "page"],
    ["/nhl/skaters?season=all", "filtered"],
    ["/embed/a/nhl/teams?%66rom=2020-01-01", "filtered"],
    ["/nhl/players/1/share.png", "filtered"],
    ["/api/v1/nhl/shots", "api"],
    ["//api/v1/nhl/shots?format=parquet", "file"],
    ["/%E0%A4%A", "page"],
  ])("%s goes in the %s lane", (url, kind) => expect(kindOf(url)).toBe(kind));
});

test("a shared page's policy names the site's own scripts by hash, and no nonce", () => {
  const own = (text) => `<script nonce="a+b=">${text}</script>`;
  const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const others = `<script>stray()</script><script nonce="guess">stray()</script><script src="/a.js" nonce="a+b="></script>`;
  const data = ['self.__next_f.push([1,"$& é"])', "self.__next_f.push([1,2])"];
  const page = `${own("start()")}${own(data[0])}${others}${own(data[1])}</body>`;
  expect(withScriptHashes(page, "script-src 'self' 'nonce-a+b='; base-uri 'none'")).toEqual({
    html: `${own("start()")}${others}${own(data.join(";"))}</body>`,
    policy: `script-src 'self' ${hash("start()")} ${hash(data.join(";"))}; base-uri 'none'`,
  });
});

test("readers share a check of the edition, but never one that began before they came", async () => {
  const [begun, slow] = [gate(), gate()];
  let checks = 0;
  const check = freshReads(async () => {
    const number = ++checks;
    begun.open();
    await slow.opened;
    return number;
  });
  const first = check();
  await begun.opened;
  const later = [check(), check()];
  slow.open();
  expect(await Promise.all([first, ...later])).toEqual([1, 2, 2]);
});
