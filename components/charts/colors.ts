import { clamp } from "#lib/stats/clamp.ts";

/** Every colour is a CSS value that follows the theme. */
export const COLORS = {
  accent: "var(--color-accent)",
  ink: "var(--color-ink)",
  muted: "var(--color-muted)",
  faint: "var(--color-faint)",
  rule: "var(--color-rule)",
  wash: "var(--color-wash)",
  paper: "var(--color-paper)",
  high: "var(--color-high)",
  low: "var(--color-low)",
} as const;

export const SERIES_COLOR_COUNT = 6;

/** The categorical scale. */
export function seriesColor(index: number): string {
  return `var(--color-series-${(index % SERIES_COLOR_COUNT) + 1})`;
}

/** From the page's own colour at 0 to `color` at 1. */
export function sequentialColor(share: number, color: string = COLORS.high): string {
  const percent = Math.round(100 * clamp(share, 0, 1));
  return `color-mix(in oklab, ${color} ${percent}%, ${COLORS.paper})`;
}

/** Orange at −1, the page's own colour at 0, blue at 1. Across the site blue is the good end. */
export function divergingColor(share: number): string {
  return sequentialColor(Math.abs(share), share < 0 ? COLORS.low : COLORS.high);
}
