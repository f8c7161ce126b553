// The front's side of a request to a renderer.
import { once } from "node:events";
import { Agent, type IncomingHttpHeaders, type IncomingMessage, request } from "node:http";

/** Gives the port of a renderer, once it is listening. */
export type Renderer = () => Promise<number>;

/** A renderer's header, or its trailer if it learns late, on a reply that shows more than what is published. */
export const NEVER_CACHE = "x-never-cache";

/** The headers that a reply may depend on, besides the theme's cookie. */
const KEYED = [
  ...["host", "x-forwarded-host", "x-forwarded-proto"],
  ...["rsc", "next-router-state-tree", "next-url", "next-router-prefetch", "next-router-segment-prefetch"],
];

/** The same for other caches. The router also puts a hash of its headers in the address. nginx reads 128 characters. */
export const VARY =
  "Accept-Encoding, Cookie, RSC, Next-Router-State-Tree, Next-Url, X-Forwarded-Host, X-Forwarded-Proto";

/** All that a renderer is told of a reader, and all in the cache's key, so that no reader can alter another's page. */
export function keyedHeaders(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  const keyed = Object.fromEntries(
    KEYED.filter((name) => name in headers).map((name) => [name, headers[name]]),
  );
  const [, theme] = /(?:^|;\s*)(theme=(?:light|dark))(?:;|$)/.exec(headers.cookie ?? "") ?? [];
  return {
    ...keyed,
    ...(theme && { cookie: theme }),
    // `proxy.ts` tells the router's fetches by this.
    ...(headers.rsc && { "sec-fetch-dest": "empty" }),
    // With none, Next may write a page's link preview after its head.
    "user-agent": "Slotline",
  };
}

const agent = new Agent({ keepAlive: true });

export interface Question {
  method?: string;
  path: string;
  headers: IncomingHttpHeaders;
}

/** Aborting `signal` closes the connection, which is how the renderer learns that its reader has left. */
export async function ask(
  renderer: Renderer,
  question: Question,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const asked = request({ ...question, host: "127.0.0.1", port: await renderer(), agent, signal });
  // Once there is an answer, a failure shows there.
  const [answer] = await once(asked.on("error", () => {}).end(), "response");
  return answer;
}

/** Without those that belong to one connection. */
export function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  const own = [
    "connection",
    "keep-alive",
    "transfer-encoding",
    "content-length",
    "date",
    "upgrade",
    NEVER_CACHE,
  ];
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !own.includes(name)));
}
