import { sum } from "d3-array";
import { Note } from "#components/layout/note.tsx";
import type { MetricRow } from "#lib/boards/rows.ts";
import { formatCount, formatNumber } from "#lib/format/format.ts";

interface Props {
  games: number;
  /** How many of them have estimated shifts, and how many have none. */
  estimated: number;
  missing: number;
}

export function gamesBehind(rows: readonly (MetricRow | undefined)[]): Props {
  return {
    games: sum(rows, (row) => row?.games),
    estimated: sum(rows, (row) => row?.estimatedGames),
    missing: sum(rows, (row) => row?.missingGames),
  };
}

/** Says when skaters' ice time and on-ice figures rest on estimated shifts, or leave games out. */
export function CoverageNote({ games, estimated, missing }: Props) {
  if (estimated + missing === 0) return null;
  if (missing === games) {
    return (
      <Note title="These games have no shifts.">
        They count toward individual totals, but give no ice time, rates or on-ice figures.
      </Note>
    );
  }
  const some = (count: number) =>
    `${count === games ? "all" : `${formatNumber(count)} of`} ${formatCount(games, "game")}`;
  return (
    <Note>
      {estimated > 0 &&
        `Shifts are estimated in ${some(estimated)}: who was on for each shot is right, and ice time is approximate. `}
      {missing > 0 &&
        `Shifts are missing from ${some(missing)}, which count toward individual totals but not ice time, rates or on-ice figures.`}
    </Note>
  );
}
