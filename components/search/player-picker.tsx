"use client";

import { useRef } from "react";
import { useParam, useUrl } from "#components/controls/use-url.ts";
import { AddBox } from "./add-box.tsx";
import type { SearchHit } from "./hit.ts";
import type { SearchScope } from "./use-search.ts";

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
export function PlayerPicker({ name, label, chosen, max, spare = [], league, kinds }: Props) {
  const { update } = useUrl();
  const { shown } = useParam({ name, value: chosen.map(({ id }) => id).join(",") });
  const ids = shown.split(",").filter(Boolean).map(Number);
  const picked = useRef(new Set<number>());
  const without = (id?: number) => ids.filter((other) => other !== id);
  // An empty list stays in the address, or the page's suggestions would come back.
  const choose = (next: number[]) => update({ [name]: next.join(",") });
  function add(hit: SearchHit) {
    const id = Number(hit.id);
    picked.current.add(id);
    if (ids.includes(id)) return choose(ids);
    const givesWay = ids.findLast((other) => spare.includes(other) && !picked.current.has(other));
    choose([...(ids.length < max ? ids : without(givesWay)), id]);
  }
  return (
    <div className="flex flex-wrap items-center gap-1.5 font-sans">
      <AddBox league={league} kinds={kinds} label={label} onPick={add} />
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
