"use client";

import { useParam } from "./use-url.ts";

/** Keeps `?name=true` while it is ticked. */
export function UrlCheckbox({ name, label, checked }: { name: string; label: string; checked: boolean }) {
  const { shown, choose } = useParam({ name, value: String(checked) });
  return (
    <label className="col-span-2 flex cursor-pointer items-center gap-2 text-sm sm:h-9 sm:pr-3">
      <input
        type="checkbox"
        className="size-4 accent-accent"
        checked={shown === "true"}
        onChange={({ target }) => choose(target.checked ? "true" : "")}
      />
      {label}
    </label>
  );
}
