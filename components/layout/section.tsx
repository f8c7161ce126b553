import type { ReactNode } from "react";
import { Link } from "./link.tsx";

interface Props {
  title: ReactNode;
  lede?: ReactNode;
  id?: string;
  /** Where the whole of what the section samples can be found. */
  more?: { href: string; label: string };
  children: ReactNode;
}

export function Section({ title, lede, id, more, children }: Props) {
  return (
    <section id={id} className="mt-12 min-w-0 border-t border-ink pt-3 sm:mt-16 [header+&]:mt-1">
      <div className="flex flex-wrap items-baseline justify-between gap-x-6 gap-y-1">
        <h2 className="font-serif text-xl font-semibold tracking-tight">{title}</h2>
        {more && (
          <Link href={more.href} className="text-button text-sm">
            {more.label}
            <span aria-hidden>&nbsp;›</span>
          </Link>
        )}
      </div>
      {lede && <p className="mt-1 max-w-3xl text-sm text-muted">{lede}</p>}
      <div className="mt-6 space-y-8">{children}</div>
    </section>
  );
}

const COLUMN_CLASSES = { 2: "lg:grid-cols-2", 3: "md:grid-cols-3" };

/** Side by side on a wide screen, stacked on a phone. */
export function Columns({ count = 2, children }: { count?: 2 | 3; children: ReactNode }) {
  return <div className={`grid grid-cols-1 gap-x-12 gap-y-10 ${COLUMN_CLASSES[count]}`}>{children}</div>;
}
