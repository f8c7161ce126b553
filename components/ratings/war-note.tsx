import { Link } from "#components/layout/link.tsx";
import { Note } from "#components/layout/note.tsx";
import type { RatedBoard } from "#lib/boards/board.ts";
import { formatCount } from "#lib/format/format.ts";
import type { LeagueId } from "#lib/hockey/league.ts";

/** Says how much of a WAR rests on shifts, unless all of it rests on recorded ones. */
export function WarNote({ league, coverage }: { league: LeagueId } & Pick<RatedBoard, "coverage">) {
  const { recorded, estimated, none } = coverage;
  if (estimated + none === 0) return null;
  if (recorded + estimated === 0) {
    return (
      <Note title="These games have no shift charts.">
        So a skater's offence, defence, power play and penalty kill are estimated from the box score alone.
        That says a fair amount about offence and little about defence, and it keeps skaters nearer to average
        than goalies.{" "}
        <Link href={`/${league}/methods/war#without-shifts`} className="link">
          How it is done
        </Link>
      </Note>
    );
  }
  return (
    <p className="text-xs text-muted">
      {estimated > 0 && `Shifts are estimated in ${formatCount(estimated, "game")}. `}
      {none > 0 &&
        `In ${formatCount(none, "game")} without shifts, skaters are credited with their usual ice time.`}
    </p>
  );
}
