"use client";

import { least, sort } from "d3-array";
import { useFigureData } from "#components/figure/figure-data.ts";
import { type Axis, formatEstimate, formatOn } from "./axis.ts";
import { ChartBox } from "./chart-box.tsx";
import { ChartText } from "./chart-text.tsx";
import { COLORS, seriesColor } from "./colors.ts";
import type { Frame } from "./frame.ts";
import type { Reading } from "./hover-layer.tsx";
import { leaderLine, placeLabels } from "./labels.ts";
import type { ChartProps } from "./plot.tsx";

export interface ScatterPoint {
  x: number;
  y: number;
  /** An error bar on y. */
  low?: number;
  high?: number;
  /** Written beside the point where there is room; earlier points come first. */
  label?: string;
  /** The tooltip's title. */
  name?: string;
  href?: string;
  color?: string;
}

export interface ScatterSeries {
  label: string;
  points: readonly ScatterPoint[];
  color?: string;
  /** Joins the points, in the order given. */
  joined?: boolean;
}

type Corner = "topLeft" | "topRight" | "bottomLeft" | "bottomRight";

interface Props extends ChartProps {
  series: readonly ScatterSeries[];
  x: Axis;
  y: Axis;
  height?: number;
  /** Draws the line y = x, with this label, and gives both axes one range. */
  diagonal?: string;
  /** What it means to be in each corner. Divide them with `references`. */
  quadrants?: Partial<Record<Corner, string>>;
}

type Dot = ScatterPoint & { series: string; color: string; radius: number };

const CROWD = 150;
const REACH = 32;

/** The values, and a little beyond them, so that no dot sits on the frame. */
function padded(values: number[], share: number): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const pad = (high - low) * share;
  return [low >= 0 ? Math.max(0, low - pad) : low - pad, high + pad];
}

export function ScatterChart({ series, x, y, height = 400, quadrants = {}, ...shared }: Props) {
  const groups = series.map((group, i) => ({ ...group, color: group.color ?? seriesColor(i) }));
  const crowded = groups.reduce((count, group) => count + group.points.length, 0) > CROWD;
  const dots: Dot[] = groups.flatMap(({ label, color, points }) =>
    points.map((point) => ({
      ...point,
      series: label,
      color: point.color ?? color,
      radius: crowded ? 2.5 : 4.5,
    })),
  );
  useFigureData(shared.label, () => ({
    header: ["series", "name", x.label ?? "x", y.label ?? "y", "low", "high"],
    rows: dots.map((dot) => [
      dot.series,
      dot.name ?? dot.label ?? null,
      dot.x,
      dot.y,
      dot.low ?? null,
      dot.high ?? null,
    ]),
  }));
  const xs = padded(
    dots.map((dot) => dot.x),
    0.03,
  );
  // Words in the corners need a clear strip along the top and bottom.
  const ys = padded(
    dots.flatMap(({ y, low = y, high = y }) => [y, low, high]),
    Object.keys(quadrants).length > 0 ? 0.1 : 0.03,
  );

  return (
    <ChartBox height={height}>
      {(width, { layOut, Plot, resolveAxis }) => {
        const square =
          shared.diagonal === undefined ? {} : { domain: resolveAxis(x, [...xs, ...ys], 5).domain };
        const axes = { x: { ...square, ...x }, y: { ...square, ...y } };
        const spec = {
          ...axes,
          xs,
          ys,
          references: shared.references,
          legend: groups.length > 1 ? groups : [],
        };
        const frame = layOut(spec, width, height);
        return (
          <Plot
            {...shared}
            frame={frame}
            grid="both"
            read={(left, top) => {
              const dot = dotNear(frame, dots, left, top);
              return dot ? readDot(frame, dot, x, y) : null;
            }}
            stops={sort(dots, (dot) => dot.x).map((dot) => () => readDot(frame, dot, x, y))}
            overlay={
              <>
                <Corners frame={frame} quadrants={quadrants} />
                <Dots frame={frame} dots={dots} crowded={crowded} />
              </>
            }
            lines={groups
              .filter(({ joined }) => joined)
              .map(({ label, points, color }) => ({
                key: label,
                data: [...points],
                stroke: color,
                strokeWidth: 1.5,
              }))}
          />
        );
      }}
    </ChartBox>
  );
}

function Corners({
  frame: { plot },
  quadrants,
}: {
  frame: Frame;
  quadrants: Partial<Record<Corner, string>>;
}) {
  return Object.entries(quadrants).map(([corner, text]) => {
    const left = corner.endsWith("Left");
    return (
      <ChartText
        key={corner}
        x={left ? plot.left + 8 : plot.right - 8}
        y={corner.startsWith("top") ? plot.top + 13 : plot.bottom - 13}
        textAnchor={left ? "start" : "end"}
        fontSize={11}
        fontWeight={600}
        letterSpacing={0.6}
      >
        {text.toUpperCase()}
      </ChartText>
    );
  });
}

function Dots({ frame, dots, crowded }: { frame: Frame; dots: Dot[]; crowded: boolean }) {
  const [xScale, yScale] = [frame.x, frame.y].map(({ scale }) => scale.copy().clamp(true));
  const markers = dots.map((dot, key) => ({ ...dot, key, x: xScale(dot.x), y: yScale(dot.y) }));
  const boxes = placeLabels(markers, { ...frame.plot, right: frame.width });
  return (
    <g>
      <path
        d={markers.map((marker) => leaderLine(marker, boxes[marker.key])).join("")}
        stroke={COLORS.muted}
        strokeWidth={0.75}
      />
      {markers.map(({ key, x, y, low, high, radius, color }) => (
        <g key={key}>
          {low !== undefined && high !== undefined && (
            <path
              d={`M${x},${yScale(low)}V${yScale(high)}`}
              stroke={color}
              strokeWidth={1.5}
              strokeOpacity={0.6}
            />
          )}
          <circle
            cx={x}
            cy={y}
            r={radius}
            fill={color}
            fillOpacity={crowded ? 0.5 : 1}
            stroke={crowded ? "none" : COLORS.paper}
          />
        </g>
      ))}
      {markers.map(({ key, label }) => {
        const box = boxes[key];
        return (
          box && (
            <ChartText
              key={key}
              x={(box.left + box.right) / 2}
              y={(box.top + box.bottom) / 2}
              textAnchor="middle"
              fontSize={11}
              fontWeight={500}
              fill={COLORS.ink}
            >
              {label}
            </ChartText>
          )
        );
      })}
    </g>
  );
}

function dotNear(frame: Frame, dots: Dot[], left: number, top: number): Dot | undefined {
  const distance = (dot: Dot) => Math.hypot(frame.x.scale(dot.x) - left, frame.y.scale(dot.y) - top);
  const dot = least(dots, distance);
  return dot && distance(dot) <= REACH ? dot : undefined;
}

function readDot(frame: Frame, dot: Dot, x: Axis, y: Axis): Reading {
  const place = { x: frame.x.scale(dot.x), y: frame.y.scale(dot.y) };
  return {
    ...place,
    title: dot.name ?? dot.label ?? dot.series,
    href: dot.href,
    marks: [{ ...place, color: COLORS.ink }],
    rows: [
      { label: x.label ?? "x", value: formatOn(x, dot.x) },
      { label: y.label ?? "y", value: formatEstimate(y, dot.y, dot.low, dot.high) },
    ],
  };
}
