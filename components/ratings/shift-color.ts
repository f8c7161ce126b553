import { COLORS } from "#components/charts/colors.ts";

/** The xGAx, either way, at which a shift takes its full colour. */
export const STRONGEST_SHIFT = 0.2;

/** Grey at the forecast, so that an ordinary shift still shows against the page. */
const PLAIN = `color-mix(in oklab, ${COLORS.faint} 60%, ${COLORS.paper})`;

export function shiftColor(xgax: number): string {
  const percent = Math.round(100 * Math.min(1, Math.abs(xgax) / STRONGEST_SHIFT));
  return `color-mix(in oklab, ${xgax < 0 ? COLORS.low : COLORS.high} ${percent}%, ${PLAIN})`;
}
