import { CoverageNote } from "#components/board/coverage-note.tsx";
import type { RatedBoard } from "#lib/boards/board.ts";
import { formatCount, formatNumber } from "#lib/format/format.ts";

/** Counts the games that a rating rests on and those it leaves out, and says when shifts are estimated. */
export function ShiftCoverage({ coverage: { recorded, estimated, none } }: Pick<RatedBoard, "coverage">) {
  return (
    <>
      {(none > 0 || estimated === 0) && (
        <p className="text-xs text-muted">
          From {formatCount(recorded + estimated, "game")} with shifts
          {none > 0 && `; ${formatNumber(none)} without ${none === 1 ? "is" : "are"} left out`}.
        </p>
      )}
      <CoverageNote games={recorded + estimated} estimated={estimated} missing={0} />
    </>
  );
}
