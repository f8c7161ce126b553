"use client";

import { useRouter } from "next/navigation";
import { useEffect, useRef, useTransition } from "react";
import { Pending } from "#components/layout/link.tsx";
import type { LeagueId } from "#lib/hockey/league.ts";
import { HitList } from "./hit-list.tsx";
import { useSearch } from "./use-search.ts";

function isShortcut({ key, ctrlKey, metaKey, target }: KeyboardEvent): boolean {
  const typing = target instanceof Element && target.matches("input, textarea, select");
  return ctrlKey || metaKey ? key === "k" : key === "/" && !typing;
}

/** The masthead's search: every league's players, teams and terms. `/` or Ctrl-K opens it. */
export function Search({ league }: { league: LeagueId }) {
  const router = useRouter();
  const dialog = useRef<HTMLDialogElement>(null);
  const [pending, startTransition] = useTransition();
  const { input, list, clear } = useSearch({ league, everyLeague: true }, (hit) => {
    dialog.current?.close();
    startTransition(() => router.push(hit.href));
  });

  useEffect(() => {
    const open = (event: KeyboardEvent) => {
      if (!isShortcut(event)) return;
      event.preventDefault();
      dialog.current?.showModal();
    };
    addEventListener("keydown", open);
    return () => removeEventListener("keydown", open);
  }, []);

  return (
    <>
      <button
        type="button"
        aria-keyshortcuts="/ Control+K"
        className="flex h-10 shrink-0 items-center gap-2 rounded px-2 text-sm md:h-9 md:w-64 lg:max-xl:w-16 xl:min-w-0 xl:shrink md:border md:bg-raised md:px-2.5 md:text-muted md:hover:border-muted"
        onClick={() => dialog.current?.showModal()}
      >
        <svg
          aria-hidden="true"
          viewBox="0 0 20 20"
          className="size-5 shrink-0 md:size-4"
          fill="none"
          stroke="currentColor"
          strokeWidth={1.6}
        >
          <circle cx={8.5} cy={8.5} r={6} />
          <path d="m13 13 5 5" />
        </svg>
        <span className="truncate max-md:sr-only lg:max-xl:sr-only">Search</span>
        <kbd aria-hidden className="ml-auto rounded border px-1.5 font-sans text-xs max-md:hidden">
          /
        </kbd>
      </button>
      <dialog
        ref={dialog}
        aria-label="Search"
        closedby="any"
        onClose={clear}
        className="mx-auto mt-3 w-xl max-w-[calc(100%-1.5rem)] rounded-lg border bg-raised text-ink shadow-2xl backdrop:bg-[#000]/45 sm:mt-[12vh]"
      >
        <div className="flex items-center gap-3 border-b px-4">
          <input
            {...input}
            aria-label="Search the site"
            placeholder="Player, team or statistic"
            className="h-13 min-w-0 flex-1 text-base outline-none placeholder:text-muted"
          />
          <button type="button" className="text-button text-sm" onClick={() => dialog.current?.close()}>
            Close
          </button>
        </div>
        <HitList {...list} />
      </dialog>
      <Pending active={pending} />
    </>
  );
}
