"use client";

import { useEffect, useRef, useState } from "react";

/** Safari throws on the 101st write to its history in ten seconds, and the router repeats each of ours. */
const WRITE_LIMIT = { count: 40, milliseconds: 10_000 };

/** `?a=1,2`, or empty. Lists of ids and columns stay readable. */
export function queryText(params: URLSearchParams): string {
  return String(params).replaceAll("%2C", ",").replace(/^./, "?$&");
}

/**
 * A query that the page already shows and the address has yet to take, and the way to set one. The router writes
 * the address again when it has caught up with a change, which would undo any made meanwhile. So each write waits for
 * `current`, the router's query, to match the last.
 */
export function useInPlace(current: URLSearchParams) {
  const [ahead, setAhead] = useState<URLSearchParams | null>(null);
  const lastAddress = useRef("");
  const writtenAt = useRef<number[]>([]);

  useEffect(() => {
    if (!ahead) return;
    function write(params: URLSearchParams) {
      // An effect can run after the reader's next choice, which must outlive it.
      const settle = () => setAhead((latest) => (latest === params ? null : latest));
      // The reader has gone to another page, or is on the way to one that a write would cancel.
      if (location.href !== lastAddress.current || document.querySelector("a [data-pending]"))
        return settle();
      if (String(current) !== String(new URLSearchParams(location.search))) return;
      if (String(current) === String(params)) return settle();
      history.replaceState(null, "", location.pathname + queryText(params) + location.hash);
      lastAddress.current = location.href;
      writtenAt.current = [...writtenAt.current, Date.now()].slice(-WRITE_LIMIT.count);
    }
    const [oldest] = writtenAt.current;
    const wait =
      writtenAt.current.length < WRITE_LIMIT.count ? 0 : oldest + WRITE_LIMIT.milliseconds - Date.now();
    if (wait <= 0) return write(ahead);
    const timer = setTimeout(write, wait, ahead);
    return () => clearTimeout(timer);
  }, [ahead, current]);

  function show(params: URLSearchParams | null) {
    lastAddress.current = location.href;
    setAhead(params);
  }
  return [ahead, show] as const;
}
