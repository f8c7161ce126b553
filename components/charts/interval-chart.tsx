"use client";

import { max } from "d3-array";
import { useFigureData } from "#components/figure/figure-data.ts";
import { type Axis, formatEstimate, formatOn } from "./axis.ts";
import { ChartBox } from "./chart-box.tsx";
import { ChartText } from "./chart-text.tsx";
import { COLORS, seriesColor } from "./colors.ts";
import type { Frame } from "./frame.ts";
import { textWidth, wrapText } from "./labels.ts";
import type { ChartProps } from "./plot.tsx";

export interface IntervalRow {
  /** The row. Estimates that share one are set in it one above the other, by `series`. */
  label: string;
  value: number;
  low?: number;
  high?: number;
  series?: string;
  color?: string;
  href?: string;
}

interface Props extends ChartProps {
  /** Top to bottom. */
  rows: readonly IntervalRow[];
  x: Axis;
  mark?: "dot" | "bar";
}

type Placed = IntervalRow & { color: string /** In rows from the top. */; y: number };

const AXIS_ROOM = 62;

/** One value a row, as a dot or a bar from zero, with its interval and its figure. */
export function IntervalChart({ rows, x, mark = "dot", ...shared }: Props) {
  useFigureData(shared.label, () => ({
    header: ["name", "series", x.label ?? "value", "low", "high"],
    rows: rows.map((row) => [row.label, row.series ?? null, row.value, row.low ?? null, row.high ?? null]),
  }));
  const labels = [...new Set(rows.map((row) => row.label))];
  const names = [...new Set(rows.map((row) => row.series))];
  const lanes = max(labels, (label) => rows.filter((row) => row.label === label).length) ?? 1;
  const placed: Placed[] = rows.map((row) => {
    const peers = rows.filter((other) => other.label === row.label);
    return {
      ...row,
      color: row.color ?? seriesColor(names.indexOf(row.series)),
      y: labels.indexOf(row.label) + 0.5 + (peers.indexOf(row) - (peers.length - 1) / 2) / (lanes + 1),
    };
  });
  const legend = names.flatMap((name) =>
    name ? { label: name, color: placed.find((row) => row.series === name)?.color ?? COLORS.ink } : [],
  );
  const height = labels.length * 15 * (lanes + 1) + AXIS_ROOM + Math.ceil(legend.length / 2) * 19;
  const xs = rows.flatMap(({ value, low = value, high = value }) => [value, low, high]);

  return (
    <ChartBox height={height}>
      {(width, { layOut, Plot }) => {
        const frame = layOut(
          {
            x: { zero: mark === "bar", ...x },
            y: { domain: [0, labels.length], ticks: [], reversed: true },
            xs,
            ys: [],
            legend,
            references: shared.references,
            left: Math.min((max(labels, textWidth) ?? 0) + 16, 0.42 * width),
            right: (max(rows, (row) => textWidth(formatOn(x, row.value))) ?? 0) + 14,
          },
          width,
          height,
        );
        const stops = labels.map((label) => () => {
          const found = placed.filter((row) => row.label === label);
          return {
            x: frame.x.scale(found[0].value),
            y: frame.y.scale(found[0].y),
            title: label,
            href: found[0].href,
            marks: [],
            rows: found.map((row) => ({
              label: row.series ?? x.label ?? "",
              value: formatEstimate(x, row.value, row.low, row.high),
            })),
          };
        });
        const read = (_: number, top: number) => stops[Math.floor(frame.y.scale.invert(top))]?.() ?? null;
        const overlay = (
          <>
            <RowLabels frame={frame} labels={labels} />
            {placed.map((row) => (
              <Mark
                key={row.y}
                frame={frame}
                row={row}
                mark={mark}
                thickness={lanes > 1 ? 11 : 16}
                figure={formatOn(x, row.value)}
              />
            ))}
          </>
        );
        return <Plot {...shared} frame={frame} grid="x" read={read} stops={stops} overlay={overlay} />;
      }}
    </ChartBox>
  );
}

function RowLabels({ frame, labels }: { frame: Frame; labels: string[] }) {
  return labels.map((label, row) => {
    const [first, ...rest] = wrapText(label, frame.plot.left - 4);
    const lines = rest.length > 0 ? [first, rest[0] + (rest.length > 1 ? "…" : "")] : [first];
    return lines.map((line, i) => (
      <ChartText
        key={`${label} ${line}`}
        x={0}
        y={frame.y.scale(row + 0.5) + (i - (lines.length - 1) / 2) * 13}
        fill={COLORS.ink}
      >
        {line}
      </ChartText>
    ));
  });
}

interface MarkProps {
  frame: Frame;
  row: Placed;
  mark: "dot" | "bar";
  thickness: number;
  figure: string;
}

function Mark({ frame, row: { value, low, high, color, ...row }, mark, thickness, figure }: MarkProps) {
  const scale = frame.x.scale.copy().clamp(true);
  const y = frame.y.scale(row.y);
  const stretch = (from: number, to: number) => `M${scale(from)},${y}H${scale(to)}`;
  return (
    <g>
      {mark === "bar" ? (
        <path d={stretch(0, value)} stroke={color} strokeWidth={thickness} />
      ) : (
        <path d={stretch(...frame.x.domain)} stroke={COLORS.rule} strokeDasharray="1 3" />
      )}
      {low !== undefined && high !== undefined && (
        <path
          d={stretch(low, high)}
          stroke={mark === "bar" ? COLORS.ink : color}
          strokeWidth={mark === "bar" ? 1.25 : 2.5}
          strokeOpacity={0.6}
          strokeLinecap="round"
        />
      )}
      {mark === "dot" && <circle cx={scale(value)} cy={y} r={5} fill={color} stroke={COLORS.paper} />}
      <ChartText
        x={frame.width}
        y={y}
        textAnchor="end"
        className="tabular-nums"
        fill={COLORS.ink}
        fontWeight={500}
      >
        {figure}
      </ChartText>
    </g>
  );
}
