"use client";

import { createContext, type ReactNode, use } from "react";
import { formatDate } from "#lib/format/format.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";

/** Where a page's figures come from. It travels with every chart and every download. */
export interface Provenance {
  credit: string;
  /** The model version. */
  release: string;
  /** The day of the last game. */
  dataThrough: string;
  /** Whose page it is, and of which games: "Connor McDavid · NHL 2023-24 regular season". */
  scope?: { league: LeagueId; season?: Season; words: string };
}

const Context = createContext<Provenance | null>(null);

/** Inside another, it keeps the page's scope. */
export function ProvenanceProvider({ value, children }: { value: Provenance; children: ReactNode }) {
  return <Context value={{ ...use(Context), ...value }}>{children}</Context>;
}

export function useProvenance(): Provenance | null {
  return use(Context);
}

export function sourceLine({ credit, release, dataThrough }: Provenance): string {
  return `Source: ${credit}. Slotline model ${release}, games to ${formatDate(dataThrough)}.`;
}
