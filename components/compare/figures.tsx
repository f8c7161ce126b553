import { greatest } from "d3-array";
import { IntervalFigure, LineFigure } from "#components/figure/chart-figures.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { TALENT_WORDS } from "#components/talent/talent-chart.tsx";
import type { Metric } from "#lib/boards/metric.ts";
import type { MetricRow } from "#lib/boards/rows.ts";
import { oddsEffect, type Trajectory } from "#lib/ekf/trajectory.ts";
import { formatCount, formatDate, formatNumber } from "#lib/format/format.ts";
import { normalCdf } from "#lib/stats/normal.ts";
import { runningTotals } from "#lib/totals/running.ts";
import { type Compared, LIKELY, type Ranked } from "./measures.ts";

export function MeasureFigure({ ranked, games }: { ranked: Ranked | undefined; games: string }) {
  if (!ranked) return null;
  const { measure, rows } = ranked;
  const [{ label, value, low }] = rows;
  return (
    <IntervalFigure
      id={measure.id}
      title={`${label} ${measure.deed(value)}`}
      subtitle={`${measure.meaning}. ${games}.`}
      note={low === undefined ? undefined : "Lines show the likely range (95%)."}
      label={measure.name}
      mark={measure.even || low !== undefined ? "dot" : "bar"}
      x={{ label: measure.name, format: measure.format, zero: !measure.even }}
      references={measure.even ? [{ x: measure.even, label: "Even" }] : [{ x: 0 }]}
      rows={rows}
    />
  );
}

/** `parts` are the metrics that add up to WAR. */
export function WarPartsFigure({
  compared,
  parts,
  games,
}: {
  compared: readonly Compared[];
  parts: readonly Metric[];
  games: string;
}) {
  const rated = compared.filter(({ totals }) => totals);
  const winsFrom = ({ id }: Metric) => rated.map(({ totals }) => totals?.values[id] ?? 0);
  const isAlone = rated.length === 1;
  const telling = greatest(
    parts,
    (part) => Math.max(...winsFrom(part)) - (isAlone ? 0 : Math.min(...winsFrom(part))),
  );
  if (!telling || parts.length < 2) return null;
  const source = telling.name.replace("WAR from ", "");
  return (
    <IntervalFigure
      id="war-parts"
      title={isAlone ? `${rated[0].label} added most through ${source}` : `They differ most in ${source}`}
      subtitle={`Wins above replacement, by where they came from. ${games}.`}
      label="Wins above replacement by part"
      mark="bar"
      x={{ label: "Wins", format: "signed1" }}
      references={[{ x: 0 }]}
      rows={parts.flatMap((part) =>
        winsFrom(part).map((value, at) => ({
          label: part.label,
          series: rated[at].heading,
          color: rated[at].color,
          value,
        })),
      )}
    />
  );
}

/** By number of games played, so that different seasons line up. */
export function RunningDifferenceFigure({
  teams,
  games,
}: {
  teams: readonly (Compared & { log: readonly MetricRow[] })[];
  games: string;
}) {
  const series = teams
    .filter(({ log }) => log.length > 0)
    .map(({ heading, label, color, log }) => ({
      label: heading,
      name: label,
      color,
      points: [0, ...runningTotals(log.map(({ values }) => values.xg_diff))].map((y, x) => ({ x, y })),
    }));
  const best = greatest(series, ({ points }) => points.at(-1)?.y);
  if (!best) return null;
  const { x: played, y: margin } = best.points[best.points.length - 1];
  return (
    <LineFigure
      id="race"
      title={`${best.name} ${margin < 0 ? "were outchanced" : "outchanced opponents"} by ${formatNumber(Math.abs(margin))} expected goals in ${formatCount(played, "game")}`}
      subtitle={`Expected goals for minus against, added up game by game. ${games}.`}
      label="Running difference in expected goals"
      x={{ label: "Games played", format: "integer" }}
      y={{ label: "Expected goal difference", format: "signed0" }}
      references={[{ y: 0 }]}
      series={series}
    />
  );
}

/** Where each trajectory ends. */
export function LatestTalentFigure({
  trajectories,
}: {
  trajectories: readonly (Trajectory & Pick<Compared, "label" | "color">)[];
}) {
  const latest = trajectories
    .map(({ id, name, label, color, points }) => ({ id, name, label, color, ...points[points.length - 1] }))
    .sort((a, b) => b.mean - a.mean);
  if (latest.length === 0) return null;
  const { role } = trajectories[0];
  const words = TALENT_WORDS[role];
  const [first] = latest;
  // Two estimates of one player share their evidence, so no chance is given between them.
  const second = latest.find(({ id }) => id !== first.id);
  const ahead = second
    ? normalCdf((first.mean - second.mean) / Math.sqrt(first.variance + second.variance))
    : 0;
  const alone =
    latest.length > 1
      ? `${first.name} rated highest on ${formatDate(first.date)}`
      : `${first.label}'s ${words.skill.toLowerCase()} talent`;
  const title = !second
    ? alone
    : ahead >= LIKELY
      ? `${first.label} is probably the ${latest.length > 2 ? "best" : "better"} ${words.player}`
      : `${first.label} and ${second.label} are too close to call`;
  const odds = second
    ? ` The chance that ${first.label} is truly ahead of ${second.label} is ${formatNumber(Math.min(ahead, 0.99), "percent0")}.`
    : "";
  return (
    <IntervalFigure
      id="latest-talent"
      title={title}
      subtitle={`${words.skill} talent with luck taken out, as it stood at the end of the seasons compared`}
      note={`Lines show the likely range (95%).${odds}`}
      label={`${words.skill} talent of each player, with intervals`}
      x={{ label: words.axis, format: "signedPercent0", zero: true }}
      references={[{ x: 0 }]}
      rows={latest.map(({ label, color, ...estimate }) => ({ label, color, ...oddsEffect(estimate, role) }))}
    />
  );
}

const NAME_ENDINGS: Record<string, string> = {
  toi: ", minutes",
  war: " (WAR)",
  rapm: " (RAPM)",
  xgax: " (xGAx)",
  wpax: " (WPAx)",
};

/** A row for each metric and a column for each player or team. */
export function SideBySide({
  compared,
  metrics,
  label,
}: {
  compared: readonly Compared[];
  metrics: readonly Metric[];
  label: string;
}) {
  return (
    <DataTable
      id="compare"
      label={label}
      columns={[
        { id: "metric", label: "Measure", wrap: true, sortable: false },
        ...compared.map(({ label, heading }) => ({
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
          compared.flatMap(({ label, totals }) => {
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
