"use client";

import { useRouter, useSearchParams } from "next/navigation";
import { type ReactNode, useEffect, useOptimistic, useRef, useTransition } from "react";
import { Pending } from "#components/layout/link.tsx";
import { type Changes, type UpdateOptions, UrlContext } from "./use-url.ts";

/**
 * Turns every control's choices into navigations. Only the router writes the address, and only with the page that
 * answers it: an entry pushed ahead of its reply would hold the old page, and Back would show that under the new address.
 */
export function UrlProvider({ children }: { children: ReactNode }) {
  const router = useRouter();
  const current: URLSearchParams = useSearchParams();
  const [requested, setRequested] = useOptimistic(current);
  const [pending, startTransition] = useTransition();
  /** The query still on its way, which the next choice adds to. */
  const awaited = useRef<URLSearchParams>(null);

  useEffect(() => {
    if (!pending) awaited.current = null;
    const abandon = () => {
      awaited.current = null;
    };
    addEventListener("popstate", abandon);
    return () => removeEventListener("popstate", abandon);
  }, [pending]);

  function update(changes: Changes, { keeps = {}, replace }: UpdateOptions = {}): string {
    const params = new URLSearchParams(awaited.current ?? location.search);
    const kept = Object.keys(keeps).some((name) => params.has(name)) ? {} : keeps;
    for (const [name, value] of Object.entries<string | null>({ page: null, ...kept, ...changes })) {
      if (value === null) params.delete(name);
      else params.set(name, value);
    }
    awaited.current = params;
    // Lists of ids and columns stay readable.
    const query = String(params).replaceAll("%2C", ",").replace(/^./, "?$&");
    startTransition(() => {
      setRequested(params);
      router[replace ? "replace" : "push"](location.pathname + query + location.hash, { scroll: false });
    });
    return query;
  }

  return (
    <UrlContext value={{ current, requested, pending, update }}>
      {children}
      <Pending active={pending} />
    </UrlContext>
  );
}
