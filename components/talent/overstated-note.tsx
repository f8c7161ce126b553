import { Link } from "#components/layout/link.tsx";
import { Note } from "#components/layout/note.tsx";
import { overstates } from "#components/methods/findings.ts";
import type { Role } from "#lib/ekf/settings.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { formatNumber } from "#lib/metrics/format.ts";
import type { FilterReport } from "#lib/validation/methods/filter-study.ts";
import type { StoredStudy } from "#lib/validation/study.ts";

interface Props {
  league: LeagueId;
  of: Role;
  checks: StoredStudy<FilterReport>;
}

/** Warns beside the estimates when this league's own seasons show that they run too large. */
export function OverstatedNote({ league, of: role, checks }: Props) {
  const slope = checks.state === "ready" ? checks.report[role].slopes.at(0)?.slope : undefined;
  if (!slope || !overstates(slope)) return null;
  return (
    <Note tone="warn" title="These estimates run large.">
      In the seasons loaded here, {formatNumber(slope.value, "percent0")} of a {role}'s estimate showed up in
      the next season's goals.{" "}
      <Link href={`/${league}/methods/ageing#the-next-season-slope`} className="link">
        See the test
      </Link>
    </Note>
  );
}
