"use client";

import type { ReactNode } from "react";
import { ProvenanceProvider, useProvenance } from "#components/figure/provenance.tsx";

/** Adds a peer to the source line of every chart and download inside. */
export function Credited({ source, children }: { source: string; children: ReactNode }) {
  const page = useProvenance();
  if (!page) return children;
  return (
    <ProvenanceProvider value={{ ...page, credit: `${source}; ${page.credit}` }}>
      {children}
    </ProvenanceProvider>
  );
}
