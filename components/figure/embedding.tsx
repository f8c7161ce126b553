"use client";

import { createContext, type ReactNode, use } from "react";

const Context = createContext<string | null>(null);

export function EmbeddedProvider({ chart, children }: { chart: string; children: ReactNode }) {
  return <Context value={chart}>{children}</Context>;
}

/** The name of the one chart shown, if the page is framed by another site. */
export function useEmbeddedChart(): string | null {
  return use(Context);
}
