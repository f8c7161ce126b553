import { COLORS } from "#components/charts/colors.ts";
import { IntervalChart } from "#components/charts/interval-chart.tsx";
import { Figure } from "#components/figure/figure.tsx";
import type { Judgement, Standing } from "#lib/validation/calibration/judge.ts";
import { STANDING_WORDS, slicesTitle, verdictOf } from "#lib/validation/calibration/words.ts";

const STANDING_COLORS: Record<Standing, string> = {
  fine: COLORS.high,
  off: COLORS.low,
  unsure: COLORS.muted,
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
    <Figure
      title={slicesTitle(rows, noun)}
      subtitle={`By ${noun}. ${scope}`}
      note={`Lines are 95% intervals.${cut}`}
      csv={{
        header: [noun, "shots", "goals", "xg", "gap", "gap_low", "gap_high", "verdict"],
        rows: rows.map((row) => [
          row.label,
          row.shots,
          row.goals,
          row.xg,
          row.gap.value,
          row.gap.low,
          row.gap.high,
          verdictOf(row).label,
        ]),
      }}
    >
      <IntervalChart
        label={`Goals above or below xG, by ${noun}`}
        x={{ label: "Goals above or below xG", format: "signedPercent1", domain: [-reach, reach] }}
        references={[{ x: 0 }]}
        rows={rows.map(({ label, href, gap, standing }) => ({
          label,
          href,
          ...gap,
          series: standing === "unsure" ? "Not settled" : STANDING_WORDS[standing],
          color: STANDING_COLORS[standing],
        }))}
      />
    </Figure>
  );
}
