import { mean, sort } from "d3-array";
import type { Axis } from "#components/charts/axis.ts";
import { ScatterChart } from "#components/charts/scatter-chart.tsx";
import type { ColumnId } from "#lib/boards/catalogue.ts";
import type { ValuedRow } from "#lib/boards/rows.ts";
import { roundTo } from "#lib/stats/round-to.ts";

const LABELLED = 10;
const MOST_POINTS = 700;

interface Props
  extends Pick<Parameters<typeof ScatterChart>[0], "label" | "quadrants" | "diagonal" | "references"> {
  rows: ValuedRow[];
  /** Each axis names the metric that it shows. */
  x: Axis & { metric: ColumnId };
  y: Axis & { metric: ColumnId };
  hrefOf(row: ValuedRow): string;
  /** What is written beside an outlying point. */
  tagOf(row: ValuedRow): string;
}

/** Two metrics of the rows with the most ice time, with the points farthest from the middle named. */
export function RatedScatter({ rows, x, y, hrefOf, tagOf, ...chart }: Props) {
  const read = (row: ValuedRow, metric: string) => roundTo(row.values[metric] ?? 0, 3);
  const placed = rows.filter(({ values }) => values[x.metric] !== null && values[y.metric] !== null);
  const points = sort(placed, ({ values }) => -(values.toi ?? 0))
    .slice(0, MOST_POINTS)
    .map((row) => ({ row, x: read(row, x.metric), y: read(row, y.metric) }));
  const [remoteX, remoteY] = (["x", "y"] as const).map((axis) => {
    const middle = mean(points, (point) => point[axis]) ?? 0;
    const spread = mean(points, (point) => (point[axis] - middle) ** 2) || 1;
    return (point: (typeof points)[number]) => (point[axis] - middle) ** 2 / spread;
  });
  points.sort((a, b) => remoteX(b) + remoteY(b) - remoteX(a) - remoteY(a));
  const series = ["Forwards", "Defence"].map((label) => ({
    label: rows[0]?.position === null ? chart.label : label,
    points: points.flatMap(({ row, ...place }, index) =>
      (row.position === "D") === (label === "Defence")
        ? { ...place, name: row.name, href: hrefOf(row), ...(index < LABELLED && { label: tagOf(row) }) }
        : [],
    ),
  }));
  return (
    <ScatterChart
      {...chart}
      x={x}
      y={y}
      height={440}
      series={series.filter(({ points }) => points.length > 0)}
    />
  );
}
