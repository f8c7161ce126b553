import { greatest } from "d3-array";
import { COLORS } from "#components/charts/colors.ts";
import { IntervalFigure, LineFigure } from "#components/figure/chart-figures.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Columns } from "#components/layout/section.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { clearSign } from "#lib/stats/estimate.ts";
import { wilsonInterval } from "#lib/stats/wilson-interval.ts";
import { type ClockSeason, QUICK_SECONDS } from "#lib/validation/leak-audit.ts";
import { MERGED_SECONDS } from "#lib/xg/merged-clock.ts";

const STANDINGS = {
  leaks: { series: "Leaks", color: COLORS.low, tone: "bad" },
  no_sign: { series: "No clear leak", color: COLORS.high, tone: "good" },
  unsure: { series: "Too few shots to say", color: COLORS.muted, tone: "neutral" },
} as const;

/** A rate on fewer shots than this is left off the chart. */
const FEWEST_SHOTS = 20;

/** Seasons with one verdict as one line, since a line for each would be a tangle. */
function gapSeries(seasons: readonly ClockSeason[]) {
  return Object.entries(STANDINGS).flatMap(([standing, { series, color }]) => {
    const own = seasons.filter((one) => one.standing === standing);
    if (own.length === 0) return [];
    const points = own[0].gaps.map(({ gap }) => {
      const total = (part: "goals" | "shots") => own.reduce((sum, { gaps }) => sum + gaps[gap][part], 0);
      const [goals, shots] = [total("goals"), total("shots")];
      return shots < FEWEST_SHOTS
        ? { x: gap, y: null }
        : { x: gap, y: goals / shots, ...wilsonInterval(goals, shots) };
    });
    // The first season tells apart two groups of one size.
    const others = own.length > 1 ? ` and ${formatCount(own.length - 1, "other")}` : "";
    const shortLabel = seasonLabel(own[0].season) + others;
    return points.filter(({ y }) => y !== null).length > 2
      ? { label: shortLabel, verdict: series, color, dots: true, points }
      : [];
  });
}

export function GapFigures({ seasons }: { seasons: readonly ClockSeason[] }) {
  const series = gapSeries(seasons);
  const tested = seasons.flatMap(({ season, standing, quickness }) =>
    quickness ? { label: seasonLabel(season), ...STANDINGS[standing], ...quickness } : [],
  );
  const peak = series[0] && greatest(series[0].points, ({ y }) => y ?? 0);
  const leaking = seasons.filter(({ standing }) => standing === "leaks").length;
  return (
    <>
      <Columns>
        {peak && (
          <LineFigure
            id="rebounds-by-gap"
            title={`In ${series[0].label}, rebounds scored most often at a recorded gap of ${formatCount(peak.x, "second")}`}
            subtitle="Share of attempts that went in, by seconds since the same team's saved shot"
            note={`Bands show the likely range (95%). Seasons are grouped by verdict. ${series.map(({ label, verdict }) => `${label}: ${verdict.toLowerCase()}.`).join(" ")}`}
            label="Goal rate by recorded gap"
            x={{
              label: "Recorded gap, seconds",
              format: "integer",
              ticks: seasons[0].gaps.map(({ gap }) => gap),
            }}
            y={{ label: "Share that went in", format: "percent1", zero: true }}
            series={series}
          />
        )}
        {tested.length > 0 && (
          <IntervalFigure
            id="leak-by-season"
            title={`${leaking ? `The clock clearly leaks in ${leaking} of` : "The clock shows no clear leak in"} the ${formatCount(tested.length, "season")} tested`}
            subtitle={`How often rebounds within ${formatCount(QUICK_SECONDS, "second")} scored, compared with equally good ones after ${QUICK_SECONDS + 1} to ${MERGED_SECONDS} seconds`}
            note="Lines show the likely range (95%). An honest clock puts a season at 1 or above."
            label="Quick rebounds against slower ones, by season"
            x={{ label: "Multiple", format: "decimal2", zero: true }}
            references={[{ x: 1, label: "No difference" }]}
            rows={tested}
          />
        )}
      </Columns>
      <DataTable
        id="gaps"
        label="Share of rebounds that went in, by recorded gap and season"
        columns={[
          { id: "season", label: "Season" },
          { id: "verdict", label: "Verdict", tone: "tone" },
          ...seasons[0].gaps.map(({ gap }) => ({
            id: `rate${gap}`,
            label: `${gap} s`,
            format: "percent0" as const,
            detail: `shots${gap}`,
          })),
        ]}
        rows={seasons.map(({ season, standing, gaps }) => ({
          season: seasonLabel(season),
          verdict: STANDINGS[standing].series,
          tone: STANDINGS[standing].tone,
          ...Object.fromEntries(
            gaps.flatMap(({ gap, goals, shots }) =>
              shots > 0
                ? [
                    [`rate${gap}`, goals / shots],
                    [`shots${gap}`, `of ${formatNumber(shots)}`],
                  ]
                : [],
            ),
          ),
        }))}
      />
    </>
  );
}

export function ExactClockFigures({ seasons }: { seasons: readonly ClockSeason[] }) {
  const gains = seasons.flatMap(({ gain, ...season }) => (gain ? { ...season, gain } : []));
  const most = greatest(gains, ({ gain }) => gain.auc.value);
  if (!most) {
    return (
      <EmptyState title="Nothing to compare yet">
        It needs the rival models to have been run on a season with enough goals.
      </EmptyState>
    );
  }
  const season = seasonLabel(most.season);
  const [merged, exact] = most.rebounds.map(({ goals, others }) => formatNumber(goals / others, "decimal1"));
  return (
    <Columns>
      <IntervalFigure
        id="exact-clock-gain"
        title={
          gains.some(({ gain }) => clearSign(gain.auc) > 0)
            ? `Reading the exact clock would have added most in ${season}`
            : "The exact clock would not clearly add anything here"
        }
        subtitle="How much better the same model tells goals from other shots (AUC) when it is given the exact clock, at 5v5"
        note="Lines show the likely range (95%)."
        label="What the exact clock adds, by season"
        x={{ label: "AUC gained", format: "signed4", zero: true }}
        references={[{ x: 0 }]}
        rows={gains.map((one) => ({
          label: seasonLabel(one.season),
          ...STANDINGS[one.standing],
          ...one.gain.auc,
        }))}
      />
      <IntervalFigure
        id="exact-clock-values"
        title={`With the exact clock, rebounds that scored look ${exact} times as good as the rest; without it, ${merged} times`}
        subtitle={`Mean xG of attempts within ${MERGED_SECONDS} s of a save in ${season}, by how they ended`}
        label="Mean value of rebounds under each clock"
        mark="bar"
        x={{ label: "Mean xG", format: "decimal3" }}
        rows={most.rebounds.flatMap(({ clock, goals, others }) => {
          const label = clock === "exact" ? "Exact clock" : "Merged clock";
          return [
            { label, series: "Goals", color: COLORS.ink, value: goals },
            { label, series: "Other attempts", color: COLORS.faint, value: others },
          ];
        })}
      />
    </Columns>
  );
}
