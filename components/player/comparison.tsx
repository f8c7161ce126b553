import { seriesColor } from "#components/charts/colors.ts";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { TALENT_WORDS } from "#components/talent/talent-chart.tsx";
import type { Metric } from "#lib/boards/metric.ts";
import type { MetricRow } from "#lib/boards/rows.ts";
import { oddsEffect, type Trajectory } from "#lib/ekf/trajectory.ts";
import { formatNumber } from "#lib/format/format.ts";
import { normalCdf } from "#lib/stats/normal.ts";

/** A chosen player. `label` tells two of one name apart; `totals` is missing if they played none of the games. */
export interface Compared {
  id: number;
  label: string;
  /** As short as is still clear. */
  heading: string;
  color: string;
  href: string;
  totals: MetricRow | undefined;
}

export function AboveExpectedFigure({
  players,
  inNet,
  games,
}: {
  players: readonly Compared[];
  inNet: boolean;
  games: string;
}) {
  const rows = players
    .flatMap(({ label, color, href, totals }) =>
      totals ? { label, color, href, value: totals.values[inNet ? "gsax" : "gax"] ?? 0 } : [],
    )
    .sort((a, b) => b.value - a.value);
  if (rows.length === 0) return null;
  const [{ label, value }] = rows;
  const what = inNet ? "goals saved above expected" : "goals above expected";
  return (
    <IntervalFigure
      title={
        rows.length > 1
          ? `${label} leads in ${what}, with ${formatNumber(value, "signed1")}`
          : `${label}: ${formatNumber(value, "signed1")} ${what}`
      }
      subtitle={`Beyond an average ${inNet ? "goalie" : "shooter"} on the same shots. ${games}.`}
      label={`Each player's ${what}`}
      mark="bar"
      x={{ label: "Goals", format: "signed1" }}
      rows={rows}
    />
  );
}

/** Sure enough to say so. */
const LIKELY = 0.8;

/** Each player's last estimate. The trajectories are the first of `players`, in order. */
export function LatestTalentFigure({
  players,
  trajectories,
  when,
}: {
  players: readonly Compared[];
  trajectories: readonly Trajectory[];
  when: string;
}) {
  const latest = trajectories
    .map(({ points }, i) => ({
      label: players[i].label,
      color: seriesColor(i),
      ...points[points.length - 1],
    }))
    .sort((a, b) => b.mean - a.mean);
  if (latest.length === 0) return null;
  const { role } = trajectories[0];
  const [first, second] = latest;
  const words = TALENT_WORDS[role];
  const ahead = second && normalCdf((first.mean - second.mean) / Math.sqrt(first.variance + second.variance));
  const title = !second
    ? `${first.label}'s ${words.skill.toLowerCase()} talent`
    : ahead >= LIKELY
      ? `${first.label} is probably the ${latest.length > 2 ? "best" : "better"} ${words.player}`
      : `${first.label} and ${second.label} are too close to call`;
  const odds = second
    ? ` The chance that ${first.label} is truly ahead of ${second.label} is ${formatNumber(Math.min(ahead, 0.99), "percent0")}.`
    : "";
  return (
    <IntervalFigure
      title={title}
      subtitle={`${words.skill} talent with luck allowed for, as estimated ${when}`}
      note={`Lines are 95% intervals.${odds}`}
      label={`${words.skill} talent of each player, with intervals`}
      x={{ label: words.axis, format: "signedPercent0", zero: true }}
      references={[{ x: 0 }]}
      rows={latest.map(({ label, color, ...estimate }) => ({
        label,
        color,
        ...oddsEffect(estimate, role),
      }))}
    />
  );
}

const NAME_ENDINGS: Record<string, string> = {
  toi: ", minutes",
  rapm: " (RAPM)",
  xgax: " (xGAx)",
  wpax: " (WPAx)",
};

/** A row for each metric and a column for each player. */
export function SideBySide({
  players,
  metrics,
  label,
}: {
  players: readonly Compared[];
  metrics: readonly Metric[];
  label: string;
}) {
  return (
    <DataTable
      id="compare"
      label={label}
      columns={[
        { id: "metric", label: "Measure", wrap: true, sortable: false },
        ...players.map(({ label, heading }) => ({
          id: label,
          label: heading,
          format: "decimal2" as const,
          display: `${label}, as shown`,
          sortable: false,
        })),
      ]}
      rows={metrics.map(({ id, name, format }) => ({
        metric: name + (NAME_ENDINGS[id] ?? ""),
        ...Object.fromEntries(
          players.flatMap(({ label, totals }) => {
            const value = totals?.values[id] ?? null;
            return [
              [label, value],
              [`${label}, as shown`, value === null ? null : formatNumber(value, format)],
            ];
          }),
        ),
      }))}
    />
  );
}
