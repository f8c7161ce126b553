// What readers connect to. It answers from its cache, and passes the rest to Next's processes, lane by lane.
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { Busy, Lane } from "./lane.ts";
import { refuser } from "./refusal.ts";
import { type LongReply, readReply, sendLong, sendWhole, type WholeReply } from "./reply.ts";
import { kindOf, type RequestKind } from "./request-kind.ts";
import { freshReads, sharedWork } from "./sharing.ts";
import { ask, endToEnd, keyedHeaders, type Question, type Renderer } from "./upstream.ts";

const CACHE_BYTES = 128 * 2 ** 20;
/** For an entry's headers and bookkeeping, so that tiny replies are bounded too. */
const ENTRY_BYTES = 4096;
const LONG_DOWNLOADS = 8;
/** A reader who takes nothing for this long is dropped, which frees the reply. Streams have a quicker heartbeat. */
const STALLED_MS = 60_000;

interface Options {
  /** Plain pages never wait behind heavy work, unless one renderer is in both lists. */
  renderers: { light: Renderer[]; heavy: Renderer[] };
  queryEdition(): Promise<string>;
  log: Logger;
  cacheBytes?: number;
  stalledMs?: number;
}

function openLanes({ light, heavy }: Options["renderers"]) {
  const lane = (name: string, renderers: Renderer[], atOnce: number, waiting: number) =>
    new Lane(name, Array.from({ length: atOnce }, () => renderers).flat(), waiting);
  return {
    stream: lane("stream", light, 64, 4096),
    status: lane("status", light, 2, 128),
    asset: lane("asset", light, 4, 512),
    page: lane("page", light, 3, 256),
    filtered: lane("filtered", heavy, 2, 64),
    api: lane("api", heavy, 2, 64),
    file: lane("file", heavy, 1, 12),
  } satisfies Record<RequestKind, unknown>;
}

export function createFront({
  renderers,
  queryEdition,
  log,
  cacheBytes = CACHE_BYTES,
  stalledMs = STALLED_MS,
}: Options): RequestListener {
  const lanes = openLanes(renderers);
  const downloads = new Lane("download", Array<true>(LONG_DOWNLOADS).fill(true), 0);
  const refuse = refuser(log);
  const share = sharedWork<WholeReply | LongReply>();
  const cache = new LRUCache<string, WholeReply>({
    maxSize: cacheBytes,
    // A short Buffer is a view that keeps a larger block alive.
    sizeCalculation: ({ body, gzipped }, key) =>
      body.buffer.byteLength + (gzipped?.buffer.byteLength ?? 0) + key.length + ENTRY_BYTES,
  });
  // While Postgres is away there is no edition and no cache, and the renderers say what is wrong.
  const presentEdition = freshReads(() => queryEdition().catch(() => null));
  const editionFor = (kind: RequestKind) => (kind === "asset" ? "build" : presentEdition());
  const keyOf = (edition: string | null, { path, headers }: Question) =>
    JSON.stringify([edition, path, headers]);

  function render(kind: RequestKind, question: Question, asked: string | null, signal: AbortSignal) {
    return lanes[kind].run(signal, async (renderer) => {
      // A page's title, menu and body are read apart, so one that a publication fell across is made again.
      for (let before = asked, tries = 1; ; tries++) {
        const reply = await readReply(await ask(renderer, question, signal));
        if ("answer" in reply || before === null || !reply.headers.etag) return reply;
        const after = await editionFor(kind);
        if (after === before) cache.set(keyOf(after, question), reply);
        if (after === before || tries === 2 || kind === "api" || kind === "file") return reply;
        before = after;
      }
    });
  }

  async function sendPublished(kind: RequestKind, response: ServerResponse, left: () => AbortSignal) {
    const { url: path = "/", headers } = response.req;
    const question = { path, headers: keyedHeaders(headers) };
    const edition = await editionFor(kind);
    const key = keyOf(edition, question);
    const start = (signal: AbortSignal) => render(kind, question, edition, signal);
    let reply = cache.get(key) ?? (await share(key, left(), start));
    if ("answer" in reply && reply.isClaimed) reply = await start(left());
    response.setTimeout(stalledMs);
    if (!("answer" in reply)) return sendWhole(response, reply);
    const long = Object.assign(reply, { isClaimed: true });
    await downloads.run(left(), () => sendLong(response, long)).finally(() => long.answer.destroy());
  }

  /** Each reader gets a reply of its own, as it is made. A stream is in its lane only until it opens. */
  async function passOn(kind: RequestKind, response: ServerResponse, signal: AbortSignal) {
    const { method, url: path = "/", headers } = response.req;
    const question = { method, path, headers: endToEnd(headers) };
    const answer = await lanes[kind].run(signal, (renderer) => ask(renderer, question, signal));
    response.setTimeout(stalledMs);
    response.writeHead(answer.statusCode ?? 500, endToEnd(answer.headers)).flushHeaders();
    await pipeline(answer, response);
  }

  async function answer({ method, url = "/" }: IncomingMessage, response: ServerResponse) {
    if (!["GET", "HEAD", "OPTIONS"].includes(method ?? "")) {
      return void response.writeHead(405, { allow: "GET, HEAD, OPTIONS" }).end();
    }
    const kind = kindOf(url);
    // Made on demand, since an abort costs more than a cached reply does.
    const left = () => {
      if (response.destroyed) return AbortSignal.abort();
      const controller = new AbortController();
      response.once("close", () => response.writableFinished || controller.abort());
      return controller.signal;
    };
    if (kind === "stream" || kind === "status" || method === "OPTIONS") return passOn(kind, response, left());
    return sendPublished(kind, response, left);
  }

  return (request, response) =>
    answer(request, response).catch((error) => {
      if (response.destroyed || response.headersSent) return response.destroy();
      refuse(
        response,
        error instanceof Busy ? error.message : `A renderer did not answer (${error.message})`,
      );
    });
}
