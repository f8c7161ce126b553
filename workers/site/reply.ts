import { hash } from "node:crypto";
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import { createGzip, gzip } from "node:zlib";
import { withScriptHashes } from "./script-hashes.ts";
import { endToEnd, NEVER_CACHE, VARY } from "./upstream.ts";

/** A longer reply is passed on as it is made, and not cached. */
const LONGEST_WHOLE = 8 * 2 ** 20;
const COMPRESSIBLE = /^text\/|json|javascript|xml/;
const POLICY = "content-security-policy";

/** Any cache may keep the reply, if it asks each time whether it still stands. nginx needs telling in its own words. */
const REVALIDATE = { "cache-control": "public, max-age=0, must-revalidate", "x-accel-expires": "@1" };

export interface WholeReply {
  status: number;
  /** With an ETag if, and only if, the reply may be cached. */
  headers: IncomingHttpHeaders;
  body: Buffer;
  gzipped?: Buffer;
}

/** The rest of it can be read once, by whoever claims it. */
export interface LongReply {
  answer: IncomingMessage;
  start: Buffer;
  isClaimed: boolean;
}

const isCompressible = (headers: IncomingHttpHeaders) => COMPRESSIBLE.test(headers["content-type"] ?? "");
const takesGzip = ({ headers }: IncomingMessage) =>
  /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(headers["accept-encoding"] ?? "");

/** Reads a renderer's answer, and does once all that sending it takes. */
export async function readReply(answer: IncomingMessage): Promise<WholeReply | LongReply> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of answer.iterator({ destroyOnReturn: false })) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > LONGEST_WHOLE) return { answer, start: Buffer.concat(chunks), isClaimed: false };
  }
  let body = Buffer.concat(chunks);
  const status = answer.statusCode ?? 500;
  const headers: IncomingHttpHeaders = { ...endToEnd(answer.headers), vary: VARY };
  if (headers[POLICY] && headers["content-type"]?.startsWith("text/html")) {
    const { html, policy } = withScriptHashes(body.toString(), String(headers[POLICY]));
    body = Buffer.from(html);
    headers[POLICY] = policy;
  } else if (headers[POLICY]) headers[POLICY] = String(headers[POLICY]).replace(/ 'nonce-[^']+'/, "");

  const control = headers["cache-control"] ?? "";
  const isRefused = answer.headers[NEVER_CACHE] ?? answer.trailers[NEVER_CACHE];
  if (status !== 200 || isRefused || control.startsWith("no-store")) {
    delete headers.etag;
    headers["cache-control"] = "no-store";
  } else {
    headers.etag = `W/"${hash("sha1", body, "base64url")}"`;
    Object.assign(headers, control.includes("immutable") ? { vary: "Accept-Encoding" } : REVALIDATE);
  }
  return {
    status,
    headers,
    body,
    gzipped: isCompressible(headers) ? await promisify(gzip)(body) : undefined,
  };
}

export function sendWhole(response: ServerResponse, { status, headers, body, gzipped }: WholeReply): void {
  // A proxy may have dropped the tag's `W/`.
  if (headers.etag && response.req.headers["if-none-match"]?.includes(headers.etag.slice(2))) {
    response.writeHead(304, headers).end();
  } else if (gzipped && takesGzip(response.req)) {
    response.writeHead(status, { ...headers, "content-encoding": "gzip", "content-length": gzipped.length });
    response.end(gzipped);
  } else response.writeHead(status, { ...headers, "content-length": body.length }).end(body);
}

/** Sends no faster than the reader takes. If the renderer fails, so does the connection: no file looks whole. */
export async function sendLong(response: ServerResponse, { answer, start }: LongReply): Promise<void> {
  const isGzipped = isCompressible(answer.headers) && takesGzip(response.req);
  response.writeHead(answer.statusCode ?? 500, {
    ...endToEnd(answer.headers),
    "cache-control": "no-store",
    ...(isGzipped && { "content-encoding": "gzip" }),
  });
  if (response.req.method === "HEAD") return void response.end();
  async function* bytes() {
    yield start;
    yield* answer;
  }
  await (isGzipped ? pipeline(bytes, createGzip({ level: 1 }), response) : pipeline(bytes, response));
}
