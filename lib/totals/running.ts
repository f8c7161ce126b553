import { cumsum, mean } from "d3-array";
import { formatNumber } from "#lib/format/format.ts";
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

/** A change in share of chances that is worth a headline. */
const REAL_CHANGE = 0.04;

/** What a team's rolling share of the chances says, to follow its name. */
export function formStory(shares: readonly number[]): string {
  const third = Math.ceil(shares.length / 3);
  const [early, late] = [shares.slice(0, third), shares.slice(-third)].map((part) => mean(part) ?? 0.5);
  const [from, to] = [early, late].map((share) => formatNumber(share, "percent0"));
  if (Math.abs(late - early) >= REAL_CHANGE)
    return `${late > early ? "got stronger" : "faded"}, from ${from} of the chances early on to ${to} later`;
  const ahead = mean(shares, (share) => Number(share > 0.5)) ?? 0;
  if (ahead >= 2 / 3) return "had the better of the chances most of the way";
  return ahead <= 1 / 3 ? "were outchanced most of the way" : "had good spells and bad";
}
