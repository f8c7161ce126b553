import type { RequestListener } from "node:http";
import { visits } from "#lib/db/visit.ts";
import { kindOf } from "./request-kind.ts";
import { NEVER_CACHE } from "./upstream.ts";

/** Lets the code that answers a request learn that its reader has left, and keep its reply out of the cache. */
export function withVisit(handle: RequestListener): RequestListener {
  return (request, response) => {
    // Streams share their reads, which must not end with the first reader.
    if (kindOf(request.url ?? "/") === "stream") return handle(request, response);
    const left = new AbortController();
    response.once("close", () => response.writableFinished || left.abort());
    const neverCache = () =>
      response.headersSent
        ? response.addTrailers({ [NEVER_CACHE]: "1" })
        : response.setHeader(NEVER_CACHE, "1");
    visits.run({ signal: left.signal, neverCache }, handle, request, response);
  };
}
