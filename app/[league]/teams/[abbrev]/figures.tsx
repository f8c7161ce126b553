import { COLORS } from "#components/charts/colors.ts";
import { LineFigure } from "#components/figure/chart-figures.tsx";
import { StatTile, StatTiles } from "#components/layout/stat-tile.tsx";
import { metricIds } from "#lib/boards/catalogue.ts";
import type { MetricRow } from "#lib/boards/rows.ts";
import type { GameRow, Splits } from "#lib/db/boards/splits.ts";
import { formatCount, formatNumber, formatOrdinal } from "#lib/format/format.ts";
import { formStory, rollingShare } from "#lib/totals/running.ts";

const LONGEST_WINDOW = 10;

export function RollingShareFigure({
  name,
  log,
  games,
}: {
  name: string;
  log: readonly GameRow[];
  games: string;
}) {
  const window = Math.max(1, Math.min(LONGEST_WINDOW, Math.floor(log.length / 4)));
  const lineOf = (own: string, opposing: string) =>
    rollingShare(
      log.map(({ values }) => values[own]),
      log.map(({ values }) => values[opposing]),
      window,
    )
      .map((y, i) => ({ x: log[i].date, y }))
      .slice(window - 1);
  const expected = lineOf("xgf", "xga");
  if (expected.length === 0) return null;
  return (
    <LineFigure
      id="rolling-share"
      title={`${name} ${formStory(expected.map(({ y }) => y ?? 0.5))}`}
      subtitle={`Share of expected goals and of goals over ${window > 1 ? `the last ${formatCount(window, "game")}` : "each game"}. ${games}.`}
      note="Above 50%, a team has the better of the play."
      label="Rolling share of expected goals and of goals"
      x={{ format: "date" }}
      y={{ label: "Share", format: "percent1" }}
      references={[{ y: 0.5 }]}
      series={[
        {
          label: "Expected goals",
          shortLabel: "xG",
          points: expected,
          dots: expected.length < LONGEST_WINDOW,
        },
        { label: "Goals", color: COLORS.muted, dashed: true, points: lineOf("gf", "ga") },
      ]}
    />
  );
}

/** `3rd of 32`, for a metric in which more is better. */
export function placeIn(league: readonly MetricRow[], own: MetricRow, id: string): string {
  const place = 1 + league.filter(({ values }) => (values[id] ?? 0) > (own.values[id] ?? 0)).length;
  return `${formatOrdinal(place)} of ${league.length}`;
}

export const TILE_METRICS = metricIds("standings_points goal_diff xgf_pct gax gsax");

export function TeamTiles({
  league,
  own,
  record,
  ranked,
}: {
  league: Splits<MetricRow>;
  own: MetricRow;
  record: { value: string; detail: string };
  ranked: readonly string[];
}) {
  return (
    <StatTiles>
      <StatTile label="Record" {...record} />
      {league.columns
        .filter(({ id }) => ranked.includes(id))
        .map(({ id, name, format }) => (
          <StatTile
            key={id}
            label={name}
            value={formatNumber(own.values[id], format)}
            detail={own.values[id] === null ? undefined : placeIn(league.rows, own, id)}
          />
        ))}
    </StatTiles>
  );
}
