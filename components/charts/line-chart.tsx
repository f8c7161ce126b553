"use client";

import { greatest, groups, least, max, sort } from "d3-array";
import { useFigureData } from "#components/figure/figure-data.ts";
import { type Axis, type AxisValue, formatEstimate, formatOn, toNumber } from "./axis.ts";
import { ChartBox } from "./chart-box.tsx";
import { ChartText } from "./chart-text.tsx";
import { COLORS, seriesColor } from "./colors.ts";
import type { Frame, ShadedRange } from "./frame.ts";
import type { Reading } from "./hover-layer.tsx";
import { LABEL_HEIGHT, placeLabels, spreadLabels, textWidth } from "./labels.ts";
import type { ChartProps } from "./plot.tsx";

export interface LinePoint {
  x: AxisValue;
  /** Null breaks the line. */
  y: number | null;
  /** The band of uncertainty. */
  low?: number;
  high?: number;
  /** Marks the point with a dot, and says this in its tooltip. */
  note?: string;
  /** A word beside the dot, where there is room. */
  tag?: string;
}

export interface LineSeries {
  label: string;
  /** Takes the label's place on a narrow chart. */
  shortLabel?: string;
  /** In order of x. */
  points: readonly LinePoint[];
  color?: string;
  dashed?: boolean;
  /** Holds each value until the next point, as a running total does. */
  step?: boolean;
  dots?: boolean;
}

interface Props extends ChartProps {
  series: readonly LineSeries[];
  x: Axis;
  y: Axis;
  height?: number;
  ranges?: readonly ShadedRange[];
}

type DrawnPoint = LinePoint & { x: number };
type Drawn = Omit<LineSeries, "points"> & { color: string; points: DrawnPoint[] };

const NARROW = 560;
const LABEL_OFFSET = 16;

export function LineChart({ series, x, y, height = 340, ...shared }: Props) {
  useFigureData(shared.label, () => ({
    header: [
      "series",
      x.label ?? (x.format === "date" ? "date" : "x"),
      y.label ?? "y",
      "low",
      "high",
      "note",
    ],
    rows: series.flatMap(({ label, points }) =>
      points.flatMap((p) =>
        p.y === null ? [] : [[label, p.x, p.y, p.low ?? null, p.high ?? null, p.note ?? null]],
      ),
    ),
  }));
  const lines: Drawn[] = series.map((line, i) => ({
    ...line,
    color: line.color ?? seriesColor(i),
    points: line.points.map((point) => ({ ...point, x: toNumber(point.x) })),
  }));
  const points = lines.flatMap((line) => line.points);
  const xs = points.map((point) => point.x);
  const ys = points.flatMap(({ y, low, high }) =>
    [y, low, high].filter((value) => typeof value === "number"),
  );
  const bands = lines.filter((line) => line.points.some((point) => point.low !== undefined));

  return (
    <ChartBox height={height}>
      {(width, { layOut, Plot }) => {
        const names = lines.map((line) => (width < NARROW && line.shortLabel) || line.label);
        const room = (max(names, textWidth) ?? 0) + LABEL_OFFSET + 4;
        const several = lines.length > 1;
        const direct = several && room < 0.3 * width;
        const legend = several && !direct ? lines : [];
        const spec = {
          x,
          y,
          xs,
          ys,
          legend,
          references: shared.references,
          right: direct ? room : undefined,
        };
        const frame = layOut(spec, width, height);
        return (
          <Plot
            {...shared}
            frame={frame}
            grid="y"
            read={(left) => {
              const nearest = nearestTo(frame, left, points);
              return nearest ? readAt(frame, lines, x, y, nearest) : null;
            }}
            stops={stopsAmong(points).map((point) => () => readAt(frame, lines, x, y, point))}
            overlay={
              <>
                <Dots frame={frame} lines={lines} />
                <Tags frame={frame} lines={lines} />
                {direct && <EndLabels frame={frame} lines={lines} names={names} />}
              </>
            }
            bands={bands.map((line) => ({
              ...markProps(line),
              dataKey: (point) => {
                const { low, high } = point as LinePoint;
                return low === undefined ? null : [low, high];
              },
              stroke: "none",
              fill: line.color,
              fillOpacity: bands.length > 3 ? 0.07 : 0.15,
            }))}
            lines={lines.map((line) => ({
              ...markProps(line),
              stroke: line.color,
              strokeWidth: line.dashed ? 1.5 : 2,
              strokeLinejoin: "round",
              strokeDasharray: line.dashed ? "5 4" : undefined,
            }))}
          />
        );
      }}
    </ChartBox>
  );
}

function markProps({ label, points, step }: Drawn) {
  const type = step ? "stepAfter" : "linear";
  return { key: label, data: points, type } as const;
}

function Dots({ frame, lines }: { frame: Frame; lines: Drawn[] }) {
  return lines.map(({ label, points, dots, color }) => (
    <g key={label} fill={color} stroke={COLORS.paper} strokeWidth={1.5}>
      {points.map(
        ({ x, y, note }, i) =>
          y !== null &&
          (dots || note) && (
            <circle key={i} cx={frame.x.scale(x)} cy={frame.y.scale(y)} r={note ? 5 : 3.75} />
          ),
      )}
    </g>
  ));
}

function Tags({ frame, lines }: { frame: Frame; lines: Drawn[] }) {
  const markers = lines.flatMap(({ points, color }) =>
    points.flatMap(({ x, y, tag: label }) =>
      label && y !== null ? { x: frame.x.scale(x), y: frame.y.scale(y), radius: 7, label, color } : [],
    ),
  );
  return placeLabels(markers, frame.plot).map(
    (box, i) =>
      box && (
        <ChartText key={i} x={box.left} y={(box.top + box.bottom) / 2} fill={markers[i].color}>
          {markers[i].label}
        </ChartText>
      ),
  );
}

function EndLabels({
  frame: { plot, x, y },
  lines,
  names,
}: {
  frame: Frame;
  lines: Drawn[];
  names: string[];
}) {
  const ends = lines.flatMap(({ points, color, label }, i) => {
    const last = points.findLast((point) => point.y !== null);
    return last ? [{ key: label, name: names[i], color, x: x.scale(last.x), y: y.scale(last.y ?? 0) }] : [];
  });
  const tops = spreadLabels(
    ends.map((end) => end.y),
    LABEL_HEIGHT,
    plot.top,
    plot.bottom,
  );
  return ends.map((end, i) => (
    <g key={end.key}>
      <path
        d={`M${end.x + 3},${end.y}H${plot.right + 3}L${plot.right + LABEL_OFFSET - 3},${tops[i]}`}
        fill="none"
        stroke={end.color}
        strokeOpacity={0.6}
        strokeDasharray={end.x < plot.right - LABEL_OFFSET ? "1 3" : undefined}
      />
      <ChartText
        x={plot.right + LABEL_OFFSET}
        y={tops[i]}
        fill={end.color === COLORS.faint ? COLORS.muted : end.color}
        fontWeight={600}
      >
        {end.name}
      </ChartText>
    </g>
  ));
}

/** A line with no point this near the crosshair has no value there, unless it is a step. */
const REACH = 24;

function nearestTo(frame: Frame, pixel: number, points: DrawnPoint[]): DrawnPoint | undefined {
  return least(points, (point) =>
    point.y === null ? Number.NaN : Math.abs(frame.x.scale(point.x) - pixel) - (point.note ? 4 : 0),
  );
}

/** One point for each place along the axis, from the left: the one with a note, if there is one. */
function stopsAmong(points: DrawnPoint[]): DrawnPoint[] {
  const places = groups(
    points.filter(({ y }) => y !== null),
    ({ x }) => x,
  );
  return sort(places, ([x]) => x).map(([, there]) => there.find(({ note }) => note) ?? there[0]);
}

function readAt(frame: Frame, lines: Drawn[], x: Axis, y: Axis, nearest: DrawnPoint): Reading {
  const at = frame.x.scale(nearest.x);
  const found = lines
    .flatMap(({ points, ...line }) => {
      const point = line.step
        ? points.findLast((p) => p.x <= nearest.x)
        : // At a jump, the last point is the one after it.
          (points.findLast((p) => p.x === nearest.x && p.y !== null) ?? nearestTo(frame, at, points));
      if (!point || point.y === null || (!line.step && Math.abs(frame.x.scale(point.x) - at) > REACH))
        return [];
      return [{ ...line, ...point, y: point.y, left: line.step ? at : frame.x.scale(point.x) }];
    })
    .sort((a, b) => b.y - a.y);
  const place = frame.x.ticks.find(
    (tick) => x.ticks && x.format !== "date" && tick.value === nearest.x,
  )?.label;
  const axisName = x.label && x.format !== "date" ? `${x.label}: ` : "";
  return {
    x: at,
    y: frame.y.scale(greatest(found, (point) => point.y)?.y ?? 0),
    crosshair: true,
    title: nearest.note ?? place ?? `${axisName}${formatOn(x, nearest.x)}`,
    marks: found.map(({ left, y, color }) => ({ x: left, y: frame.y.scale(y), color })),
    rows: found.map(({ label, shortLabel, color, ...point }) => ({
      label: shortLabel ?? label,
      color,
      value: formatEstimate(y, point.y, point.low, point.high),
    })),
  };
}
