"use client";

import { createContext, type ReactNode, use } from "react";
import { formatDate } from "#lib/format/format.ts";

/** Where a page's figures come from. It travels with every chart and every download. */
export interface Provenance {
  credit: string;
  /** The model version. */
  release: string;
  /** The day of the last game. */
  dataThrough: string;
}

const Context = createContext<Provenance | null>(null);

export function ProvenanceProvider({ value, children }: { value: Provenance; children: ReactNode }) {
  return <Context value={value}>{children}</Context>;
}

export function useProvenance(): Provenance | null {
  return use(Context);
}

export function sourceLine({ credit, release, dataThrough }: Provenance): string {
  return `Source: ${credit}. Slotline model ${release}, games to ${formatDate(dataThrough)}.`;
}
