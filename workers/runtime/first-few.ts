import { formatNumber } from "#lib/format/format.ts";

/** Those of `total` things that are shown, and a count of any others. */
export function firstFew(shown: readonly string[], total: number): string[] {
  return [...shown, ...(total > shown.length ? [`and ${formatNumber(total - shown.length)} more`] : [])];
}
