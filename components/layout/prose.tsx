import "katex/dist/katex.min.css";
import type { ReactNode } from "react";

/** Running text, with equations. Figures and tables set in it take the full width. */
export function Prose({ children }: { children: ReactNode }) {
  return <div className="prose">{children}</div>;
}
