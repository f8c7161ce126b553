import { cumsum } from "d3-array";
import { roundTo } from "#lib/stats/round-to.ts";

/** Running totals, to the hundredth. */
export function runningTotals(values: readonly (number | null)[]): number[] {
  return Array.from(cumsum(values), (total) => roundTo(total, 2));
}

/** The share that `own` is of both over each full window of games; null before the first, or with nothing to share. */
export function rollingShare(
  own: readonly (number | null)[],
  opposing: readonly (number | null)[],
  window: number,
) {
  const [ours, theirs] = [cumsum(own), cumsum(opposing)];
  const recent = (totals: Float64Array, last: number) => totals[last] - (totals[last - window] ?? 0);
  return own.map((_, last) => {
    const both = recent(ours, last) + recent(theirs, last);
    return last + 1 < window || both === 0 ? null : roundTo(recent(ours, last) / both, 4);
  });
}
