"use client";

import { useRouter, useSearchParams } from "next/navigation";
import { type ReactNode, useEffect, useOptimistic, useRef, useTransition } from "react";
import { Pending } from "#components/layout/link.tsx";
import { queryText, useInPlace } from "./use-in-place.ts";
import { type Changes, type UpdateOptions, UrlContext } from "./use-url.ts";

/**
 * Turns every control's choices into navigations. The router writes the address only with the page that
 * answers it: an entry pushed ahead of its reply would hold the old page, and Back would show that under the new address.
 */
export function UrlProvider({ children }: { children: ReactNode }) {
  const router = useRouter();
  const current: URLSearchParams = useSearchParams();
  const [requested, setRequested] = useOptimistic(current);
  const [pending, startTransition] = useTransition();
  const [ahead, showInPlace] = useInPlace(current);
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

  function update(changes: Changes, { keeps = {}, replace, inPlace }: UpdateOptions = {}): string {
    const params = new URLSearchParams(awaited.current ?? ahead ?? location.search);
    const kept = Object.keys(keeps).some((name) => params.has(name)) ? {} : keeps;
    for (const [name, value] of Object.entries<string | null>({
      ...(!inPlace && { page: null }),
      ...kept,
      ...changes,
    })) {
      if (value === null) params.delete(name);
      else params.set(name, value);
    }
    const query = queryText(params);
    // Writing the address in place would cancel a page that is on its way, so the change joins that one.
    if (inPlace && !awaited.current) {
      showInPlace(params);
      return query;
    }
    showInPlace(null);
    awaited.current = params;
    startTransition(() => {
      setRequested(params);
      router[replace ? "replace" : "push"](location.pathname + query + location.hash, { scroll: false });
    });
    return query;
  }

  return (
    <UrlContext value={{ current, requested: ahead ?? requested, pending, update }}>
      {children}
      <Pending active={pending} />
      {ahead && <span data-unsaved hidden />}
    </UrlContext>
  );
}
