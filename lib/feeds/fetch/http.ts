import pRetry from "p-retry";
import { DAY_MS } from "#lib/hockey/days.ts";
import { FeedError, Refused } from "../errors.ts";
import { FeedFile, MAX_FILE_MEGABYTES } from "../feed-file.ts";
import type { FeedRequest } from "./plan.ts";

const RETRIES = 3;
/** Backoff and the pause after HTTP 429 are counted in turns of the queue, which are seconds at the default rate. */
const FIRST_BACKOFF_TURNS = 2;
const RATE_LIMIT_TURNS = 60;
const LONGEST_PAUSE_MS = DAY_MS;

/** HTTP 404: the service has no such reply, or not yet. */
export class NotFound extends FeedError {}
/** No request was made, because the service is failing or has asked for a long pause. */
export class Deferred extends FeedError {}

/** The rate limiter that every request waits in. */
export interface RequestQueue {
  turnMs: number;
  /** Throws `Deferred` rather than wait very long. */
  takeTurn(): Promise<void>;
  pause(ms: number): Promise<void>;
}

export interface HttpOptions {
  queue: RequestQueue;
  userAgent: string;
  timeoutSeconds: number;
  secret?: string;
  retries?: number;
  onFailure(name: string, cause: string): void;
}

/** `Retry-After` is seconds or a date. */
export function retryAfterMs(header: string | null): number | null {
  if (!header) return null;
  const ms = /^\d+(\.\d+)?$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return ms > 0 ? Math.min(ms, LONGEST_PAUSE_MS) : null;
}

async function readBody({ body }: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_FILE_MEGABYTES * 2 ** 20) throw new Refused(`larger than ${MAX_FILE_MEGABYTES} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function exchange(url: string, { userAgent, timeoutSeconds }: HttpOptions) {
  const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
  try {
    const response = await fetch(url, { headers: { "User-Agent": userAgent }, signal });
    if (response.ok) return { response, bytes: await readBody(response) };
    await response.body?.cancel();
    return { response, bytes: null };
  } catch (error) {
    if (error instanceof FeedError) throw error;
    if (signal.aborted) throw new FeedError(`no whole answer within ${timeoutSeconds} s`);
    // Only the code: the message may quote the address.
    const code = (error as { cause?: { code?: string } }).cause?.code;
    throw new FeedError(`the connection failed${code ? ` (${code})` : ""}`);
  }
}

async function askOnce(request: FeedRequest<unknown>, attempt: number, options: HttpOptions) {
  const { queue, secret } = options;
  await queue.takeTurn();
  const { response, bytes } = await exchange(request.url, options);
  if (bytes) {
    const { body } = FeedFile.inMemory(request.name, bytes);
    const safe = secret
      ? Buffer.from(body.toString("latin1").replaceAll(secret, "REDACTED"), "latin1")
      : body;
    return FeedFile.inMemory(request.name, safe);
  }

  const { status, headers } = response;
  const unstated = status === 429 ? RATE_LIMIT_TURNS * attempt * queue.turnMs : null;
  const pauseMs = retryAfterMs(headers.get("Retry-After")) ?? unstated;
  if (pauseMs) await queue.pause(pauseMs);
  if (status === 404) throw new NotFound("not found (HTTP 404)");
  const mayPass = status >= 500 || status === 408 || status === 429;
  throw mayPass ? new FeedError(`HTTP ${status}`) : new Refused(`refused (HTTP ${status})`);
}

/** Asks until the reply reads, with backoff. Throws the last `FeedError` if it never does. */
export function download<T>(request: FeedRequest<T>, options: HttpOptions) {
  return pRetry(
    async (attempt) => {
      const file = await askOnce(request, attempt, options);
      return { file, value: request.read(file) };
    },
    {
      retries: options.retries ?? RETRIES,
      minTimeout: FIRST_BACKOFF_TURNS * options.queue.turnMs,
      randomize: true,
      shouldRetry({ error }) {
        const isFinal = [NotFound, Deferred, Refused].some((kind) => error instanceof kind);
        if (isFinal || !(error instanceof FeedError)) return false;
        options.onFailure(request.name, error.message);
        return true;
      },
    },
  );
}
