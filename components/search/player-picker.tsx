"use client";

import { useId } from "react";
import { useUrl } from "#components/controls/use-url.ts";
import { Pending } from "#components/layout/link.tsx";
import { HitList } from "./hit-list.tsx";
import { type SearchScope, useSearch } from "./use-search.ts";

interface Props extends SearchScope {
  /** The query parameter, which holds ids separated by commas. */
  name: string;
  label: string;
  chosen: readonly { id: number; name: string; color?: string }[];
  max: number;
}

/** The chosen players as chips, and a search box to add more. When full, a new one replaces the last. */
export function PlayerPicker({ name, label, chosen, max, league, kinds = ["skater", "goalie"] }: Props) {
  const inputId = useId();
  const { update, pending } = useUrl([name]);
  const without = (id: number | string) => chosen.map((player) => player.id).filter((other) => other !== id);
  const choose = (ids: (number | string)[]) => update({ [name]: ids.join(",") });
  const { input, list, clear } = useSearch({ league, kinds }, ({ id }) =>
    choose([...without(id).slice(0, max - 1), id]),
  );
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
      {chosen.map((player) => (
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
      <Pending active={pending} />
    </div>
  );
}
