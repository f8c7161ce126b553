import type { ReactNode } from "react";

/** A few paragraphs of method between figures. */
export function Explainer({ children }: { children: ReactNode }) {
  return <div className="max-w-3xl space-y-3 font-serif text-base">{children}</div>;
}
