import { max, min, pairs } from "d3-array";
import { type ScaleLinear, scaleLinear } from "d3-scale";
import { type Axis, type AxisValue, toNumber } from "./axis.ts";
import { type Box, flow, LABEL_HEIGHT, textWidth, wrapText } from "./labels.ts";
import { type ResolvedAxis, resolveAxis } from "./ticks.ts";

/** A line across the plot at one `x` or one `y`. */
export interface Reference {
  x?: AxisValue;
  y?: number;
  label?: string;
}

/** A shaded stretch of the horizontal axis: an era of recording, a power play. */
export interface ShadedRange {
  from: AxisValue;
  to: AxisValue;
  color?: string;
  label?: string;
}

export interface LegendEntry {
  label: string;
  color: string;
}

export interface FrameSpec {
  x: Axis;
  y: Axis;
  /** Every position that the axes must hold. */
  xs: number[];
  ys: number[];
  references?: readonly Reference[];
  legend?: readonly LegendEntry[];
  /** Room for labels beside the plot. */
  left?: number;
  right?: number;
}

export interface FrameAxis extends ResolvedAxis {
  scale: ScaleLinear<number, number>;
  /** Wrapped to the chart's width. */
  title: string[];
  reversed: boolean;
}

/** Where everything but the marks goes, in pixels. */
export interface Frame {
  width: number;
  height: number;
  plot: Box;
  x: FrameAxis;
  y: FrameAxis;
  legend: (LegendEntry & { x: number; y: number })[];
  /** The top of the vertical axis's title. */
  titleTop: number;
}

export const TICK_ROOM = 26;
const LEGEND_LINE = 19;

/** Drops ticks at an even stride until their labels fit in `width`. */
function thinned({ domain, ticks }: ResolvedAxis, width: number): ResolvedAxis {
  const pixels = width / (domain[1] - domain[0]);
  const closest = min(pairs(ticks), ([a, b]) => Math.abs(b.value - a.value) * pixels) || width;
  const stride = Math.ceil(((max(ticks, ({ label }) => textWidth(label)) ?? 0) + 8) / closest);
  const anchor = Math.max(
    0,
    ticks.findIndex(({ value }) => value === 0),
  );
  return { domain, ticks: ticks.filter((_, i) => (i - anchor) % stride === 0) };
}

export function layOut(spec: FrameSpec, width: number, height: number): Frame {
  const { references = [], legend = [] } = spec;
  const slots = flow(
    legend.map(({ label }) => textWidth(label) + 30),
    width,
  );
  const titleTop = legend.length > 0 ? (slots[slots.length - 1].line + 1) * LEGEND_LINE + 6 : 0;
  const [xTitle, yTitle] = [spec.x, spec.y].map(({ label, hideLabel }) =>
    label && !hideLabel ? wrapText(label, width) : [],
  );
  const top = titleTop + yTitle.length * LABEL_HEIGHT + 14;
  const bottom = height - TICK_ROOM - xTitle.length * LABEL_HEIGHT - 2;

  const ys = [...spec.ys, ...references.flatMap(({ y }) => y ?? [])];
  const y = resolveAxis(spec.y, ys, Math.max(4, Math.round((bottom - top) / 60)));
  const left = Math.round(spec.left ?? (max(y.ticks, ({ label }) => textWidth(label)) ?? 0) + 12);
  const right = Math.round(width - (spec.right ?? 16));
  const xs = [...spec.xs, ...references.flatMap(({ x }) => (x === undefined ? [] : toNumber(x)))];
  const x = resolveAxis(spec.x, xs, Math.max(3, Math.round((right - left) / 100)));

  const frameAxis = (axis: ResolvedAxis, title: string[], range: number[], reversed = false): FrameAxis => ({
    ...axis,
    title,
    reversed,
    scale: scaleLinear(axis.domain, reversed ? range.toReversed() : range),
  });
  return {
    width,
    height,
    titleTop,
    plot: { left, top, right, bottom },
    x: frameAxis(thinned(x, right - left), xTitle, [left, right], spec.x.reversed),
    y: frameAxis(y, yTitle, [bottom, top], spec.y.reversed),
    legend: legend.map((entry, i) => ({ ...entry, x: slots[i].x, y: (slots[i].line + 0.5) * LEGEND_LINE })),
  };
}
