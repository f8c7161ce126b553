import type { ServerResponse } from "node:http";
import type { Logger } from "pino";

const RETRY_AFTER_S = "5";
const LOG_EVERY_MS = 5000;
const MESSAGE = "The site is busy. Try again in a few seconds.";

/** Answers 503. A cause is logged at once, and then as a count every few seconds, so that a flood fills no disk. */
export function refuser(log: Logger) {
  const unlogged = new Map<string, number>();
  function report(cause: string, refused: number) {
    if (refused === 0) return void unlogged.delete(cause);
    log.warn({ refused }, `${cause}: refused ${refused} with 503`);
    unlogged.set(cause, 0);
    setTimeout(() => report(cause, unlogged.get(cause) ?? 0), LOG_EVERY_MS).unref();
  }
  return (response: ServerResponse, cause: string) => {
    const count = unlogged.get(cause);
    if (count === undefined) report(cause, 1);
    else unlogged.set(cause, count + 1);
    const isApi = response.req.url?.startsWith("/api/");
    response.writeHead(503, {
      "retry-after": RETRY_AFTER_S,
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
      "content-type": isApi ? "application/json" : "text/plain; charset=utf-8",
      ...(isApi && { "access-control-allow-origin": "*", "access-control-expose-headers": "Retry-After" }),
    });
    response.end(isApi ? JSON.stringify({ error: MESSAGE }) : MESSAGE);
  };
}
