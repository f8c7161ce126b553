import type { ReactNode } from "react";
import { Unbroken } from "./unbroken.tsx";

/** Stands where a table or chart would be, and says what it needs. */
export function EmptyState({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="rounded bg-wash px-6 py-10 text-center font-sans">
      <p className="font-serif text-lg font-semibold">{title}</p>
      {children && <div className="mx-auto mt-2 max-w-xl text-sm text-muted">{children}</div>}
    </div>
  );
}

export function Command({ children }: { children: string }) {
  return (
    <code className="rounded border bg-raised box-decoration-clone px-1.5 py-0.5 text-ink">
      <Unbroken>{children}</Unbroken>
    </code>
  );
}
