"use client";

import { useId, useRef } from "react";
import { useParam, useUrl } from "#components/controls/use-url.ts";
import { HitList } from "./hit-list.tsx";
import { type SearchScope, useSearch } from "./use-search.ts";

interface Props extends SearchScope {
  /** The query parameter, which holds ids separated by commas. */
  name: string;
  label: string;
  chosen: readonly { id: number; name: string; color?: string }[];
  max: number;
  /** Ids that the page suggested. When the list is full, the last of them gives way to the reader's pick. */
  spare?: readonly number[];
}

/** The chosen players as chips, and a search box to add more. */
export function PlayerPicker({
  name,
  label,
  chosen,
  max,
  spare = [],
  league,
  kinds = ["skater", "goalie"],
}: Props) {
  const inputId = useId();
  const { update } = useUrl();
  const { shown } = useParam({ name, value: chosen.map(({ id }) => id).join(",") });
  const ids = shown.split(",").filter(Boolean).map(Number);
  const picked = useRef(new Set<number>());
  const without = (id?: number) => ids.filter((other) => other !== id);
  // An empty list stays in the address, or the page's suggestions would come back.
  const choose = (next: number[]) => update({ [name]: next.join(",") });
  const { input, list, clear } = useSearch({ league, kinds }, (hit) => {
    const id = Number(hit.id);
    picked.current.add(id);
    if (ids.includes(id)) return choose(ids);
    const givesWay = ids.findLast((other) => spare.includes(other) && !picked.current.has(other));
    choose([...(ids.length < max ? ids : without(givesWay)), id]);
  });
  return (
    <div className="flex flex-wrap items-center gap-1.5 font-sans">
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
      {chosen
        .filter(({ id }) => ids.includes(id))
        .map((player) => (
          <button
            key={player.id}
            type="button"
            className="chip"
            aria-label={`Remove ${player.name}`}
            onClick={() => choose(without(player.id))}
          >
            {player.color && <span className="size-2 rounded-full" style={{ background: player.color }} />}
            {player.name}
            <span className="text-muted">×</span>
          </button>
        ))}
    </div>
  );
}
