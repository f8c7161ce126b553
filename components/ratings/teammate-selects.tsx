"use client";

import { useId } from "react";
import type { Option } from "#components/controls/url-select.tsx";
import { useParam } from "#components/controls/use-url.ts";

const LABELS = ["First skater", "Second skater", "Third skater"];

/** Writes two or three of a team's skaters to `?players=`. */
export function TeammateSelects({
  skaters,
  chosen,
}: {
  skaters: readonly Option[];
  chosen: readonly number[];
}) {
  const id = useId();
  const value = chosen.join();
  const { shown, choose } = useParam({ name: "players", value });
  const ids = (shown || value).split(",");
  return LABELS.slice(0, ids.length + 1).map((label, place) => (
    <div key={label} className="min-w-0">
      <label htmlFor={`${id}-${place}`} className="field-label">
        {label}
      </label>
      <select
        id={`${id}-${place}`}
        className="field"
        value={ids[place] ?? ""}
        onChange={({ target }) => choose(ids.toSpliced(place, 1, target.value).filter(Boolean).join())}
      >
        {(place === LABELS.length - 1 || place === ids.length) && <option value="">Nobody</option>}
        {skaters
          .filter(({ value }) => value === ids[place] || !ids.includes(value))
          .map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
      </select>
    </div>
  ));
}
