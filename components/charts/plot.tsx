"use client";

import type { ComponentProps, ReactNode } from "react";
import { Area, ComposedChart, DefaultZIndexes, Line, XAxis, YAxis, ZIndexLayer } from "recharts";
import { toNumber } from "./axis.ts";
import { ChartText } from "./chart-text.tsx";
import { COLORS } from "./colors.ts";
import { type Frame, type FrameAxis, type Reference, type ShadedRange, TICK_ROOM } from "./frame.ts";
import { HoverLayer, type Readings } from "./hover-layer.tsx";
import { LABEL_HEIGHT, LABEL_SIZE, textWidth } from "./labels.ts";

/** What every chart takes. */
export interface ChartProps {
  /** What the chart shows, for a reader who cannot see it. */
  label: string;
  references?: readonly Reference[];
}

interface Props extends ChartProps, Readings {
  frame: Frame;
  grid: "x" | "y" | "both";
  ranges?: readonly ShadedRange[];
  /** Draws the line y = x, with this label. */
  diagonal?: string;
  bands?: (ComponentProps<typeof Area> & { key: string })[];
  lines?: (ComponentProps<typeof Line> & { key: string })[];
  /** SVG in pixels, drawn over the marks. */
  overlay?: ReactNode;
}

const STILL = { dot: false, activeDot: false, isAnimationActive: false };

function axisProps({ domain, ticks, reversed }: FrameAxis) {
  return {
    type: "number",
    domain,
    reversed,
    allowDataOverflow: true,
    ticks: ticks.map(({ value }) => value),
    tickFormatter: (value: number) => ticks.find((tick) => tick.value === value)?.label ?? "",
    tick: ticks.length > 0 && { fontSize: LABEL_SIZE, fill: COLORS.muted },
  } as const;
}

/** Axes, grid, references, legend and tooltip: the part that all charts share. */
export function Plot({ label, frame, read, stops, bands = [], lines = [], overlay, ...backdrop }: Props) {
  const { width, height, plot } = frame;
  const margin = {
    top: plot.top,
    right: width - plot.right,
    bottom: height - plot.bottom - TICK_ROOM,
    left: 0,
  };
  const line = { stroke: COLORS.faint };
  return (
    <>
      <div role="img" aria-label={label} className="absolute inset-0">
        <ComposedChart width={width} height={height} margin={margin} accessibilityLayer={false}>
          <XAxis
            {...axisProps(frame.x)}
            dataKey="x"
            height={TICK_ROOM}
            tickSize={4}
            tickMargin={5}
            minTickGap={0}
            interval="preserveStartEnd"
            axisLine={line}
            tickLine={line}
          />
          <YAxis
            {...axisProps(frame.y)}
            width={plot.left}
            tickSize={4}
            interval={0}
            axisLine={false}
            tickLine={false}
          />
          <ZIndexLayer zIndex={DefaultZIndexes.grid}>
            <Backdrop frame={frame} {...backdrop} />
          </ZIndexLayer>
          {bands.map(({ key, ...band }) => (
            <Area key={key} {...STILL} {...band} />
          ))}
          {lines.map(({ key, ...line }) => (
            <Line key={key} {...STILL} dataKey="y" {...line} />
          ))}
          <ZIndexLayer zIndex={DefaultZIndexes.label}>
            <Titles frame={frame} />
            {overlay}
          </ZIndexLayer>
        </ComposedChart>
      </div>
      <HoverLayer frame={frame} read={read} stops={stops} />
    </>
  );
}

type BackdropProps = Pick<Props, "frame" | "grid" | "ranges" | "references" | "diagonal">;

function Backdrop({ frame, grid, ranges = [], references = [], diagonal }: BackdropProps) {
  const { plot, x, y } = frame;
  const across = (value: number) => `M${plot.left},${y.scale(value)}H${plot.right}`;
  const down = (value: number) => `M${x.scale(value)},${plot.top}V${plot.bottom}`;
  const gridLines = [
    ...(grid === "x" ? [] : y.ticks.map(({ value }) => across(value))),
    ...(grid === "y" ? [] : x.ticks.map(({ value }) => down(value))),
  ];
  const clampedX = x.scale.copy().clamp(true);
  const [low, high] = [Math.max(x.domain[0], y.domain[0]), Math.min(x.domain[1], y.domain[1])];
  return (
    <g>
      {ranges.map(({ from, to, label, color }) => {
        const [left, right] = [clampedX(toNumber(from)), clampedX(toNumber(to))];
        return (
          <g key={`${from} ${to}`}>
            <rect
              x={left}
              y={plot.top}
              width={right - left}
              height={plot.bottom - plot.top}
              fill={color ?? COLORS.muted}
              opacity={color ? 0.14 : 0.09}
            />
            {label && textWidth(label) < right - left - 8 && (
              <ChartText x={left + 6} y={plot.bottom - 10} stroke="none">
                {label}
              </ChartText>
            )}
          </g>
        );
      })}
      <path d={gridLines.join("")} stroke={COLORS.rule} fill="none" shapeRendering="crispEdges" />
      {references.map(({ x: atX, y: atY = 0, label = "" }) => {
        const left = atX === undefined ? plot.left : x.scale(toNumber(atX));
        const flipped = left + textWidth(label) + 5 > plot.right;
        return (
          <g key={`${atX} ${atY}`}>
            <path
              d={atX === undefined ? across(atY) : down(toNumber(atX))}
              stroke={COLORS.muted}
              strokeOpacity={0.75}
              shapeRendering="crispEdges"
            />
            <ChartText
              x={left + (flipped ? -5 : 5)}
              y={atX === undefined ? y.scale(atY) - 9 : plot.top - 5}
              textAnchor={flipped ? "end" : "start"}
            >
              {label}
            </ChartText>
          </g>
        );
      })}
      {diagonal !== undefined && low < high && (
        <g>
          <path
            d={`M${x.scale(low)},${y.scale(low)}L${x.scale(high)},${y.scale(high)}`}
            stroke={COLORS.muted}
            strokeDasharray="4 4"
          />
          <ChartText x={x.scale(high) - 30} y={y.scale(high) + (y.reversed ? -9 : 9)} textAnchor="end">
            {diagonal}
          </ChartText>
        </g>
      )}
    </g>
  );
}

function Titles({ frame: { x, y, plot, legend, titleTop, width } }: { frame: Frame }) {
  const centre = (text: string) => Math.min((plot.left + plot.right) / 2, width - textWidth(text) / 2);
  return (
    <g>
      {legend.map((entry) => (
        <g key={entry.label}>
          <circle cx={entry.x + 5} cy={entry.y} r={4.5} fill={entry.color} />
          <ChartText x={entry.x + 14} y={entry.y} fill={COLORS.ink}>
            {entry.label}
          </ChartText>
        </g>
      ))}
      {y.title.map((text, i) => (
        <ChartText key={text} x={0} y={titleTop + (i + 0.5) * LABEL_HEIGHT} fontWeight={500}>
          {text}
        </ChartText>
      ))}
      {x.title.map((text, i) => (
        <ChartText
          key={text}
          x={centre(text)}
          y={plot.bottom + TICK_ROOM + (i + 0.6) * LABEL_HEIGHT}
          textAnchor="middle"
          fontWeight={500}
        >
          {text}
        </ChartText>
      ))}
    </g>
  );
}
