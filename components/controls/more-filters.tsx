import type { ReactNode } from "react";
import { Link } from "#components/layout/link.tsx";

interface Props {
  /** How many of the filters inside are set. */
  inUse: number;
  /** Where Reset leads, if there is anything to reset. */
  resetHref?: string;
  children: ReactNode;
}

/** The filters that are one click away. */
export function MoreFilters({ inUse, resetHref, children }: Props) {
  return (
    <div className="relative mt-3 font-sans text-sm">
      <details>
        <summary className="disclosure">More filters{inUse > 0 && ` (${inUse} in use)`}</summary>
        <div className="mt-2 space-y-3 rounded bg-wash p-4">{children}</div>
      </details>
      {resetHref && (
        <Link href={resetHref} scroll={false} className="text-button absolute top-0 right-0">
          Reset
        </Link>
      )}
    </div>
  );
}
