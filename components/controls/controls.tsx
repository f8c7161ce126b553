import type { ReactNode } from "react";

/** A row of controls; two to a line on a phone. */
export function Controls({ children }: { children: ReactNode }) {
  return <div className="grid grid-cols-2 items-end gap-3 font-sans sm:flex sm:flex-wrap">{children}</div>;
}
