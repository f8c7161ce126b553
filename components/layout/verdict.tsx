import type { ReactNode } from "react";

// Each tone has a shape as well as a colour, so that neither is needed alone.
const TONES = {
  good: { mark: "M2 6.5 5 9.5 10 3", className: "bg-good/10 text-good" },
  warn: { mark: "M6 2v5M6 10v.01", className: "bg-warn/10 text-warn" },
  bad: { mark: "m3 3 6 6M9 3 3 9", className: "bg-bad/10 text-bad" },
  neutral: { mark: "M3 6h6", className: "bg-muted/10 text-muted" },
};

export type Tone = keyof typeof TONES;

export function Verdict({ tone, children }: { tone: Tone; children: ReactNode }) {
  const { mark, className } = TONES[tone];
  return (
    <span
      className={`inline-flex items-center gap-1.5 rounded px-2 py-0.5 font-sans text-xs font-semibold tracking-normal ${className}`}
    >
      <svg aria-hidden="true" viewBox="0 0 12 12" className="size-3 shrink-0" data-export="skip">
        <path d={mark} fill="none" stroke="currentColor" strokeWidth={1.8} strokeLinecap="round" />
      </svg>
      {children}
    </span>
  );
}
