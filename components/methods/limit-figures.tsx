import { COLORS } from "#components/charts/colors.ts";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { formatNumber, listWords } from "#lib/format/format.ts";
import { DIMENSIONS, type Dimension } from "#lib/validation/calibration/dimensions.ts";
import { FINE_WITHIN, WORTH_A_WARNING } from "#lib/validation/calibration/judge.ts";
import type { Slice } from "#lib/validation/calibration/study.ts";
import { slicesTitle } from "#lib/validation/calibration/verdict.ts";
import { gapWords } from "#lib/validation/calibration/words.ts";
import { estimateWords } from "./words.ts";

const MOST_NAMED = 6;

function along(slices: readonly Slice[], dimension: Dimension): Slice[] {
  return slices.filter((slice) => slice.dimension === dimension);
}

export function MissesWords({ slices }: { slices: readonly Slice[] }) {
  const off = slices
    .filter(({ standing }) => standing === "off")
    .sort((a, b) => Math.abs(b.goals - b.xg) - Math.abs(a.goals - a.xg));
  const test = `by more than ${formatNumber(WORTH_A_WARNING, "percent0")} and by more than luck explains`;
  if (off.length === 0)
    return (
      <p>
        Of {slices.length} slices, none misses {test}. That is not proof that none is wrong.
      </p>
    );
  return (
    <>
      <p>
        Of {slices.length} slices, {off.length} {off.length === 1 ? "misses" : "miss"} {test}
        {off.length > MOST_NAMED ? `. The ${MOST_NAMED} with the most goals at stake:` : ":"}
      </p>
      <ul>
        {off.slice(0, MOST_NAMED).map(({ dimension, key, label, gap, goals, xg }) => (
          <li key={dimension + key}>
            <strong>{label}</strong> ({DIMENSIONS[dimension].noun}): {formatNumber(goals)} goals,{" "}
            {gapWords(gap.value)} the {formatNumber(xg)} expected.
          </li>
        ))}
      </ul>
    </>
  );
}

export function SliceFigure({ slices, dimension }: { slices: readonly Slice[]; dimension: Dimension }) {
  const all = along(slices, dimension);
  const own = all.filter(({ standing }) => standing !== "too_few");
  if (own.length === 0) return null;
  return (
    <IntervalFigure
      id={`gap-by-${dimension}`}
      title={slicesTitle(all, DIMENSIONS[dimension].noun)}
      subtitle="Goals against xG with both players included, all seasons"
      note="Lines show the likely range (95%). Slices with too few shots to judge are left out."
      label={`Goals against xG by ${DIMENSIONS[dimension].noun}`}
      x={{ label: "Goals above or below xG", format: "signedPercent1" }}
      references={[{ x: 0 }]}
      rows={own.map(({ label, gap, standing }) => ({
        label,
        ...gap,
        color: standing === "off" ? COLORS.low : COLORS.high,
      }))}
    />
  );
}

export function PositionWords({ slices }: { slices: readonly Slice[] }) {
  const gaps = along(slices, "position").map(
    ({ label, gap }) => `${estimateWords(gap, "signedPercent1")} for ${label.toLowerCase()}`,
  );
  return (
    gaps.length > 0 && (
      <p>The model is not told the shooter's position. Goals differ from its xG by {listWords(gaps)}.</p>
    )
  );
}

export function ThinStateWords({ slices }: { slices: readonly Slice[] }) {
  const thin = along(slices, "skaters").filter(
    ({ standing }) => standing !== "fine" && standing !== "fine_in_total",
  );
  const margin = formatNumber(FINE_WITHIN, "percent0");
  if (thin.length === 0) return <p>At every skater count here, the total is right to within {margin}.</p>;
  return (
    <p>
      We cannot promise that even the total is within {margin} at {listWords(thin.map(({ label }) => label))}.
    </p>
  );
}
