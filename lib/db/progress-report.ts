import prettyMilliseconds from "pretty-ms";
import type { LeagueId } from "#lib/hockey/league.ts";
import { formatNumber } from "#lib/metrics/format.ts";

export interface ProgressReport {
  label: string;
  league: LeagueId | null;
  done: number;
  total: number;
  /** Unknown until the first step is done. */
  secondsLeft: number | null;
}

/** "1,200 of 6,400, about 20 seconds left" */
export function describeProgress({ done, total, secondsLeft }: ProgressReport): string {
  const count = `${formatNumber(done)} of ${formatNumber(total)}`;
  if (secondsLeft === null || done >= total) return count;
  const left = prettyMilliseconds(Math.ceil(secondsLeft) * 1000, { verbose: true, unitCount: 2 });
  return `${count}, about ${left} left`;
}
