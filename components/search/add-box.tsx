"use client";

import { useId } from "react";
import type { SearchHit } from "./hit.ts";
import { HitList } from "./hit-list.tsx";
import { type SearchScope, useSearch } from "./use-search.ts";

/** A small search box that adds its pick to a list. */
export function AddBox({
  label,
  onPick,
  ...scope
}: SearchScope & { label: string; onPick(hit: SearchHit): void }) {
  const inputId = useId();
  const { input, list, clear } = useSearch(scope, onPick);
  return (
    <div className="relative w-full sm:mr-1.5 sm:w-40">
      <label htmlFor={inputId} className="sr-only">
        {label}
      </label>
      <input
        {...input}
        id={inputId}
        placeholder={label}
        onBlur={clear}
        className="field placeholder:text-muted"
      />
      <div
        hidden={list.hits.length === 0 && !list.message}
        className="absolute z-20 mt-1 w-full rounded border bg-raised shadow-lg sm:w-80"
      >
        <HitList {...list} />
      </div>
    </div>
  );
}
