import { formatDate, formatNumber, type NumberFormat } from "#lib/format/format.ts";

/** A number, or a calendar day as `YYYY-MM-DD`. */
export type AxisValue = number | string;

export interface Axis {
  /** With its unit: "Expected goals per 60 minutes". */
  label?: string;
  /** Keeps the label for tooltips and CSV alone, as in one of several small panels. */
  hideLabel?: boolean;
  /** Of values in tooltips and labels. Ticks drop the decimals they do not need. */
  format?: NumberFormat | "date";
  /** By default, round numbers that hold every mark. */
  domain?: readonly [AxisValue, AxisValue];
  ticks?: readonly (number | { value: AxisValue; label: string })[];
  /** Stretches the default domain to hold zero. */
  zero?: boolean;
  reversed?: boolean;
}

export function toNumber(value: AxisValue): number {
  return typeof value === "string" ? Date.parse(value) : value;
}

export function formatOn(axis: Axis, value: number): string {
  return axis.format === "date" ? formatDate(value) : formatNumber(value, axis.format ?? "decimal2");
}

export function formatEstimate(axis: Axis, value: number, low?: number, high?: number): string {
  const interval =
    low === undefined || high === undefined ? "" : ` (${formatOn(axis, low)} to ${formatOn(axis, high)})`;
  return formatOn(axis, value) + interval;
}
