import { Link } from "#components/layout/link.tsx";
import { Note } from "#components/layout/note.tsx";
import type { LeagueId } from "#lib/hockey/league.ts";

export function GsaxNote({ league }: { league: LeagueId }) {
  return (
    <Note title="Why does GSAx differ from site to site?">
      Ours adds up to about zero across the league, because our expected goals{" "}
      <Link href={`/${league}/talent#environment`} className="link">
        follow each season's scoring
      </Link>
      . So zero is an average goalie of that season. MoneyPuck's expected goals can run above or below a
      season's real goals, which lifts or drops all of its NHL goalies together. Compare the order, not the
      totals.
    </Note>
  );
}
