"use client";

import { groups } from "d3-array";
import { useState } from "react";
import { useUrl } from "#components/controls/use-url.ts";
import { METRIC_GROUPS, type Metric } from "#lib/boards/metric.ts";

interface Props {
  offered: readonly Pick<Metric, "id" | "name" | "group">[];
  shown: readonly string[];
  sort: string;
}

/** Every column that the board can show, as tick boxes. They are drawn only once it is opened. */
export function ColumnPicker({ offered, shown, sort }: Props) {
  const [open, setOpen] = useState(false);
  const { requested, pending, update } = useUrl();
  const chosen = (pending && requested.get("columns")?.split(",")) || shown;

  function toggle(id: string) {
    const columns = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
    const resort =
      id === sort ? { sort: columns[columns.length - 1], order: null, minSample: null } : undefined;
    if (columns.length > 0) update({ columns: columns.join(","), ...resort });
  }

  return (
    <>
      <button
        type="button"
        className="disclosure ml-1.5 h-8 text-sm"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        Choose columns
      </button>
      {open && (
        <div className="mt-1.5 w-full columns-3xs gap-8 rounded bg-wash px-4 pt-4">
          {groups(offered, ({ group }) => group).map(([group, metrics]) => (
            <fieldset key={group} className="break-inside-avoid pb-4">
              <legend className="eyebrow mb-1">{METRIC_GROUPS[group]}</legend>
              {metrics.map(({ id, name }) => (
                <label key={id} className="flex cursor-pointer gap-2 py-1 text-sm">
                  <input
                    type="checkbox"
                    className="mt-0.5 size-4 shrink-0 accent-accent"
                    checked={chosen.includes(id)}
                    onChange={() => toggle(id)}
                  />
                  {name}
                </label>
              ))}
            </fieldset>
          ))}
        </div>
      )}
    </>
  );
}
