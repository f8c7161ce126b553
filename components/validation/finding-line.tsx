import { Verdict } from "#components/layout/verdict.tsx";
import type { Finding } from "#lib/validation/study.ts";

/** A result, set as the first thing to read. */
export function FindingLine({ finding: { tone, label, text } }: { finding: Finding }) {
  return (
    <div className="max-w-3xl">
      <Verdict tone={tone}>{label}</Verdict>
      <p className="mt-2 font-serif text-lg">{text}</p>
    </div>
  );
}
