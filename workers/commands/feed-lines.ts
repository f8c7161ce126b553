import type { FeedStatus } from "#lib/db/feeds/queries.ts";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { firstFew } from "#workers/runtime/first-few.ts";

/** "610 of 612 finished games, 3 without shifts, 1 postponed" */
export function describeFeed(feed: FeedStatus): string {
  if (feed.skipped) return `Skipped: ${feed.skipped}`;
  const others = {
    "without shifts": feed.withoutShifts,
    postponed: feed.postponed,
    "not yet finished": feed.unfinished,
    "to be tried again": feed.problems.total,
  };
  return [
    `${formatNumber(feed.imported)} of ${formatCount(feed.listed, "finished game")}`,
    ...Object.entries(others).flatMap(([what, count]) => (count > 0 ? `${formatNumber(count)} ${what}` : [])),
  ].join(", ");
}

/** A league's state and problems, as lines for a terminal. */
export function feedLines(feed: FeedStatus): string[] {
  const { total, latest } = feed.problems;
  const problems = latest.map(({ subject, cause }) => `${subject}: ${cause}`);
  return [
    `${LEAGUES[feed.league].name}: ${describeFeed(feed)}`,
    ...firstFew(problems, total).map((line) => `  ${line}`),
  ];
}
