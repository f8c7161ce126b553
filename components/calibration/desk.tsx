import { Link } from "#components/layout/link.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import type { Desk, Total } from "#lib/validation/calibration/study.ts";
import { headlineOf, verdictOf } from "#lib/validation/calibration/verdict.ts";
import { VARIANT_LABELS } from "#lib/xg/variants.ts";
import { CourseFigure } from "./course-figure.tsx";
import { type DeskChoice, deskHref, scopeWords, shotScopeWords } from "./desk-link.ts";
import { DeskVerdict } from "./desk-verdict.tsx";
import { GapFigure } from "./gap-figure.tsx";
import { ReliabilityFigure } from "./reliability-figure.tsx";
import { SliceSection } from "./slice-section.tsx";

interface Props {
  choice: DeskChoice;
  desk: Desk;
  /** The chosen season and strength, under each variant. */
  totals: readonly Total[];
  slice: string | undefined;
}

export function DeskView({ choice, desk: { bands, slices, course }, totals, slice }: Props) {
  const [total] = totals.filter(({ variant }) => variant === choice.variant);
  const scope = scopeWords(choice);
  const rowsBy = (wanted: string) =>
    slices
      .filter(({ dimension }) => dimension === wanted)
      .map((one) => ({ ...one, href: deskHref(choice, one) }));
  const [seasons, refits] = [rowsBy("season"), rowsBy("refit")];
  return (
    <>
      <div className="space-y-10">
        <DeskVerdict choice={choice} total={total} slices={slices} />
        <Columns>
          <ReliabilityFigure
            id="reliability"
            title={headlineOf(total)}
            subtitle={scope}
            note={verdictOf(total).text}
            bands={bands}
          />
          {course && <CourseFigure course={course} total={total} scope={scope} />}
          {seasons.length > 0 && <GapFigure noun="season" scope={scope} rows={seasons} />}
        </Columns>
      </div>
      {slices.length > 0 && <SliceSection choice={choice} slices={slices} wanted={slice} />}
      <Section
        title="By kind of xG, and by refit"
        lede={
          <>
            Each shot has four values, which differ in whether they allow for the shooter and the goalie. The
            model behind them is refitted as games arrive, always on earlier ones.{" "}
            <Link href={`/${choice.league}/methods`} className="link">
              How it works
            </Link>
          </>
        }
      >
        <Columns>
          <GapFigure
            noun="variant"
            scope={shotScopeWords(choice)}
            rows={totals.map((one) => ({
              ...one,
              label: VARIANT_LABELS[one.variant],
              href: deskHref({ ...choice, variant: one.variant }),
            }))}
          />
          {refits.length > 0 && <GapFigure noun="refit" scope={scope} rows={refits} />}
        </Columns>
      </Section>
    </>
  );
}
