import { Link } from "#components/layout/link.tsx";
import { Verdict } from "#components/layout/verdict.tsx";
import { formatCount } from "#lib/format/format.ts";
import { DIMENSIONS } from "#lib/validation/calibration/dimensions.ts";
import type { Slice, Total } from "#lib/validation/calibration/study.ts";
import { BADGES, headlineOf, verdictOf } from "#lib/validation/calibration/verdict.ts";
import { gapWords } from "#lib/validation/calibration/words.ts";
import { type DeskChoice, deskHref } from "./desk-link.ts";

interface Props {
  choice: DeskChoice;
  total: Total;
  slices: readonly Slice[];
}

/** The answer, and the exceptions to it. */
export function DeskVerdict({ choice, total, slices }: Props) {
  const { tone, label, text } = verdictOf(total);
  const off = slices.filter(({ standing }) => standing === "off");
  const counts = Object.entries(BADGES).flatMap(([wanted, badge]) => {
    const count = slices.filter(({ standing }) => standing === wanted).length;
    return count > 0 ? `${badge.label}: ${count}.` : [];
  });
  return (
    <section
      aria-label="Verdict"
      className="grid gap-x-12 gap-y-6 rounded bg-wash p-5 sm:p-7 lg:grid-cols-[3fr_2fr]"
    >
      <div>
        <span className="inline-flex rounded bg-paper">
          <Verdict tone={tone}>{label}</Verdict>
        </span>
        <h2 className="mt-3 font-serif text-xl font-semibold tracking-tight sm:text-2xl">
          {headlineOf(total)}
        </h2>
        <p className="mt-2 font-serif">{text}</p>
      </div>
      {slices.length > 0 && (
        <div className="text-sm max-lg:border-t max-lg:pt-5 lg:border-l lg:pl-8">
          <h3 className="font-semibold">{off.length > 0 ? "Take care with" : "No slice is clearly off"}</h3>
          <ul className="mt-2 space-y-1.5 empty:hidden">
            {off.map((slice) => (
              <li key={`${slice.dimension} ${slice.key}`}>
                <Link href={deskHref(choice, slice)} className="link">
                  {slice.dimension === "refit" ? `${DIMENSIONS.refit.label}: ${slice.label}` : slice.label}
                </Link>
                : goals ran {gapWords(slice.gap.value)} xG
              </li>
            ))}
          </ul>
          <p className="mt-3 text-muted">
            {formatCount(slices.length, "slice")} checked, by distance, shot type, arena and more.{" "}
            {counts.join(" ")}
          </p>
          {choice.season !== null && (
            <Link href={deskHref({ ...choice, season: null })} className="text-button mt-3 block w-fit">
              Check all seasons together, for a sharper test<span aria-hidden>&nbsp;›</span>
            </Link>
          )}
        </div>
      )}
    </section>
  );
}
