import { COLORS } from "#components/charts/colors.ts";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import type { Judgement, Standing } from "#lib/validation/calibration/judge.ts";
import { judgementFields } from "#lib/validation/calibration/study.ts";
import { BADGES, slicesTitle } from "#lib/validation/calibration/verdict.ts";

const STANDING_COLORS: Record<Standing, string> = {
  fine: COLORS.high,
  fine_in_total: COLORS.high,
  off: COLORS.low,
  lean: COLORS.ink,
  no_clear_fault: COLORS.muted,
  too_few: COLORS.faint,
};
/** A slice of a dozen shots must not squeeze the others into a sliver. */
const WIDEST = 0.5;

export type NamedJudgement = Judgement & { label: string; href: string };

interface Props {
  noun: string;
  scope: string;
  rows: readonly NamedJudgement[];
}

/** Goals over xG for each of some slices, coloured by verdict. */
export function GapFigure({ noun, scope, rows }: Props) {
  const furthest = Math.max(...rows.flatMap(({ gap }) => [-gap.low, gap.high]));
  const reach = Math.min(WIDEST, Math.ceil(10 * furthest) / 10);
  const cut = furthest > WIDEST ? " Any that go past the edge are drawn at it." : "";
  return (
    <IntervalFigure
      id={`gap-by-${noun.replaceAll(" ", "-")}`}
      title={slicesTitle(rows, noun)}
      subtitle={`By ${noun}. ${scope}`}
      note={`Lines show the likely range (95%).${cut}`}
      csv={rows.map((row) => ({ [noun]: row.label, ...judgementFields(row) }))}
      label={`Goals above or below xG, by ${noun}`}
      x={{ label: "Goals above or below xG", format: "signedPercent1", domain: [-reach, reach] }}
      references={[{ x: 0 }]}
      rows={rows.map(({ label, href, gap, standing }) => ({
        label,
        href,
        ...gap,
        series: BADGES[standing].label,
        color: STANDING_COLORS[standing],
      }))}
    />
  );
}
