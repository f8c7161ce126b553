/**
 * Feeds stamp a goal about a second later than a save, so an exact gap gives the result away.
 * Features read time only through this file.
 */

/** Gaps up to this many seconds are one gap. */
export const MERGED_SECONDS = 4;

/** The value that stands for every gap of 0 to 4 s. */
export const MERGED_GAP = 2;

/** The first second of each later band. They widen, so that a stamp that moves seldom changes band. */
const BAND_STARTS = [5, 8, 12, 17, 23, 30, 40, 55, 75, 100, 125, 180, 300, 600, 900];

/** A gap as its band's first second. A clock that ran backward counts as the shortest gap. */
export function mergedGap(seconds: number): number {
  if (Number.isNaN(seconds)) return Number.NaN;
  let gap = MERGED_GAP;
  for (const start of BAND_STARTS) {
    if (seconds < start) break;
    gap = start;
  }
  return gap;
}

/** When a shot is taken to have happened. Soon after another event, its own stamp is not read at all. */
export function mergedSecond(shotSecond: number, priorSecond: number): number {
  return shotSecond - priorSecond <= MERGED_SECONDS ? priorSecond + MERGED_GAP : shotSecond;
}
