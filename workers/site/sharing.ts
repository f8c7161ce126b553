/** Does the work for a key once, for everyone who asks while it is under way. It is aborted when they have all left. */
export function sharedWork<T>() {
  const underWay = new Map<string, { result: Promise<T>; controller: AbortController; readers: number }>();
  return (key: string, left: AbortSignal, start: (signal: AbortSignal) => Promise<T>): Promise<T> => {
    left.throwIfAborted();
    let work = underWay.get(key);
    if (!work || work.controller.signal.aborted) {
      const controller = new AbortController();
      const result = start(controller.signal).finally(() => {
        if (underWay.get(key)?.controller === controller) underWay.delete(key);
      });
      work = { result, controller, readers: 0 };
      underWay.set(key, work);
    }
    const joined = work;
    joined.readers++;
    left.addEventListener("abort", () => --joined.readers === 0 && joined.controller.abort());
    return joined.result;
  };
}

/** Runs one `read` at a time. Callers share the next to start, so that none gets an answer from before it asked. */
export function freshReads<T>(read: () => Promise<T>): () => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  let next: Promise<T> | undefined;
  return () => {
    if (next) return next;
    next = last.then(() => {
      next = undefined;
      return read();
    });
    last = next.catch(() => {});
    return next;
  };
}
