import { extent } from "d3-array";
import { scaleLinear, scaleUtc } from "d3-scale";
import { formatDate, formatNumber, type NumberFormat } from "#lib/format/format.ts";
import { DAY_MS } from "#lib/hockey/days.ts";

import { type Axis, toNumber } from "./axis.ts";

export interface Tick {
  value: number;
  label: string;
}

export interface ResolvedAxis {
  domain: [number, number];
  ticks: Tick[];
}

function numberLabels(values: number[], format: NumberFormat = "decimal2"): string[] {
  if (format === "save" || format === "clock") return values.map((value) => formatNumber(value, format));
  const unit = /percent/i.test(format) ? 100 : 1;
  const isExactAt = (digits: number) =>
    values.every((value) => Math.abs(Number((value * unit).toFixed(digits)) - value * unit) < 1e-9);
  const digits = [0, 1, 2, 3, 4, 5].find(isExactAt) ?? 6;
  const intl = new Intl.NumberFormat("en-US", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    style: unit === 100 ? "percent" : "decimal",
    signDisplay: format.startsWith("signed") ? "exceptZero" : "negative",
  });
  return values.map((value) => intl.format(value).replace("-", "−"));
}

function dateLabels(values: number[]): string[] {
  const dates = values.map((value) => new Date(value));
  if (dates.some((date) => date.getUTCDate() !== 1)) return values.map((value) => formatDate(value, "day"));
  if (dates.some((date) => date.getUTCMonth() !== 0))
    return values.map((value) => formatDate(value, "month"));
  return dates.map((date) => String(date.getUTCFullYear()));
}

function domainOf(axis: Axis, values: number[], tickCount: number): [number, number] {
  if (axis.domain) return [toNumber(axis.domain[0]), toNumber(axis.domain[1])];
  const [low = 0, high = 1] = extent([...values.filter(Number.isFinite), ...(axis.zero ? [0] : [])]);
  if (axis.format === "date") return low === high ? [low - DAY_MS, high + DAY_MS] : [low, high];
  const pad = low === high ? Math.abs(low) / 10 || 1 : 0;
  const [from, to] = scaleLinear([low - pad, high + pad], [0, 1])
    .nice(2 * tickCount)
    .domain();
  return [from, to];
}

/** The domain that holds `values`, and about `tickCount` labelled ticks on it. */
export function resolveAxis(axis: Axis, values: number[], tickCount: number): ResolvedAxis {
  const domain = domainOf(axis, values, tickCount);
  const format = axis.format;
  const given =
    axis.ticks ??
    (format === "date"
      ? scaleUtc(domain, [0, 1])
          .ticks(tickCount)
          .map(Number)
          .filter((time) => time % DAY_MS === 0)
      : scaleLinear(domain, [0, 1])
          .ticks(tickCount)
          .filter((tick) => format !== "integer" || Number.isInteger(tick)));
  const positions = given.map((tick) => (typeof tick === "number" ? tick : toNumber(tick.value)));
  const labels = format === "date" ? dateLabels(positions) : numberLabels(positions, format);
  const ticks = given.map((tick, i) => ({
    value: positions[i],
    label: typeof tick === "number" ? labels[i] : tick.label,
  }));
  return { domain, ticks: ticks.filter(({ value }) => value >= domain[0] && value <= domain[1]) };
}
