import { AsyncLocalStorage } from "node:async_hooks";

/** What the site's server and the code that answers one request tell each other. */
export interface Visit {
  /** Aborts when the reader leaves. */
  signal: AbortSignal;
  /** Keeps the reply out of every cache, as it shows something besides what is published. */
  neverCache(): void;
}

// The server and each of Next's routes have their own copy of this module.
const shared = globalThis as { slotlineVisits?: AsyncLocalStorage<Visit> };
shared.slotlineVisits ??= new AsyncLocalStorage();

/** Empty under `next dev`, which has no cache. */
export const visits = shared.slotlineVisits;
