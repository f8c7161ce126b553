"use client";

import { usePathname } from "next/navigation";
import { useId } from "react";
import { queryText } from "#components/controls/use-in-place.ts";
import { useUrl } from "#components/controls/use-url.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { embedPath, splitEmbedPath } from "./embed-address.ts";
import { useProvenance } from "./provenance.tsx";

/** The page as it stands, with its season written down so that next season does not change it. */
function usePageAddress(): string {
  const { league, season } = useProvenance()?.scope ?? {};
  const { pagePath } = splitEmbedPath(usePathname());
  const query = new URLSearchParams(useUrl().requested);
  if (season && !["season", "through", "from", "to"].some((name) => query.has(name)))
    query.set("season", seasonLabel(season));
  return (pagePath === "/" ? `/${league}` : pagePath) + queryText(query);
}

/** Leads from an embedded chart to its page. */
export function PageLink() {
  return (
    <a href={usePageAddress()} target="_blank" rel="noopener" className="text-button">
      More on Slotline
    </a>
  );
}

interface Props {
  chart: string;
  title: string;
  /** Of the figure on this page, in pixels. */
  size: { width: number; height: number };
}

/** The frame's padding and the line that names the scope, with room for a title that wraps. */
const FRAME_MARGIN = { width: 32, height: 84 };

export function EmbedPanel({ chart, title, size }: Props) {
  const id = useId();
  const address = location.origin + embedPath(chart, usePageAddress());
  // Made in an inert document, which escapes the attributes and loads nothing.
  const frame = document.implementation.createHTMLDocument().createElement("iframe");
  Object.assign(frame, { src: address, title, height: size.height + FRAME_MARGIN.height, loading: "lazy" });
  frame.setAttribute("style", `width:100%;max-width:${size.width + FRAME_MARGIN.width}px;border:0`);
  return (
    <div className="mt-2 rounded border bg-wash p-3 text-xs print:hidden">
      <div className="flex items-baseline justify-between gap-4">
        <label htmlFor={id} className="field-label">
          Paste this into your page. The chart updates as games are played.
        </label>
        <a href={address} target="_blank" rel="noopener" className="text-button shrink-0">
          Preview
        </a>
      </div>
      <textarea
        id={id}
        readOnly
        rows={3}
        value={frame.outerHTML}
        className="field h-auto py-1.5 font-mono break-all"
        onFocus={({ target }) => target.select()}
      />
    </div>
  );
}
