import { FeedError, SkippedGame, unlessRefused } from "../errors.ts";
import { isOutOfDate } from "./due.ts";
import { Deferred, download, type HttpOptions, NotFound } from "./http.ts";
import type { Inbox } from "./inbox.ts";
import type { FeedRequest, Get } from "./plan.ts";

const FAILURES_IN_A_ROW = 5;

/** One run's requests. It reuses what a stopped run saved, and stops asking for a kind of reply that keeps failing. */
export class Fetcher {
  #failuresOfKind = new Map<string, number>();

  constructor(private readonly options: HttpOptions) {}

  /** A `Get` that saves into `inbox`, for replies that the league stops changing at `settlesAt`. */
  into(inbox: Inbox, settlesAt: number): Get {
    return async (request) => {
      const saved = inbox.find(request.name);
      if (saved && !isOutOfDate(saved.savedAt, settlesAt)) {
        const reused = unlessRefused(
          () => ({ value: request.read(saved.file) }),
          () => inbox.discard(request.name),
        );
        if (reused) return reused.value;
      }
      const { file, value } = await this.#download(request);
      inbox.save(request.name, file);
      return value;
    };
  }

  async #download<T>(request: FeedRequest<T>) {
    const kind = request.name.replace(/\d+/g, "");
    const failures = this.#failuresOfKind.get(kind) ?? 0;
    try {
      if (failures >= FAILURES_IN_A_ROW) throw new Deferred(`put off after ${failures} failures in a row`);
      const reply = await download(request, this.options);
      this.#failuresOfKind.delete(kind);
      return reply;
    } catch (error) {
      if (error instanceof SkippedGame) throw new FeedError(`listed as final, but ${error.message}`);
      if (!(error instanceof FeedError)) throw error;
      if (!(error instanceof Deferred || error instanceof NotFound))
        this.#failuresOfKind.set(kind, failures + 1);
      error.message = `${request.name}: ${error.message}`;
      throw error;
    }
  }
}
