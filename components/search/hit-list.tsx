import type { useSearch } from "./use-search.ts";

export function HitList({
  id,
  hits,
  active,
  pick,
  setActive,
  message,
}: ReturnType<typeof useSearch>["list"]) {
  return (
    <>
      <div id={id} role="listbox" aria-label="Matches" hidden={hits.length === 0} className="py-1.5">
        {hits.map((hit, i) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard drives the list from its input
          <div
            key={hit.href}
            id={`${id}-${i}`}
            role="option"
            tabIndex={-1}
            aria-selected={i === active}
            className="flex cursor-pointer items-baseline justify-between gap-4 px-4 py-2.5 aria-selected:bg-accent/10"
            onPointerMove={() => setActive(i)}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => pick(hit)}
          >
            <span className="min-w-0 text-sm font-medium wrap-break-word">{hit.name}</span>
            <span className="text-right text-xs text-muted">{hit.detail}</span>
          </div>
        ))}
      </div>
      <p role="status" className="px-4 text-sm break-words text-muted not-empty:py-4">
        {message}
      </p>
    </>
  );
}
