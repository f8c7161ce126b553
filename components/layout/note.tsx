import type { ReactNode } from "react";

const TONES = { info: "border-faint", warn: "border-warn" };

interface Props {
  tone?: keyof typeof TONES;
  title?: string;
  children: ReactNode;
}

/** A caveat, set beside the figures it qualifies. */
export function Note({ tone = "info", title, children }: Props) {
  return (
    <div role="note" className={`max-w-3xl border-l-2 pl-3 font-sans text-sm text-muted ${TONES[tone]}`}>
      {title && <strong className="font-semibold text-ink">{title} </strong>}
      {children}
    </div>
  );
}
