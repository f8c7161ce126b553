import { COLORS } from "#components/charts/colors.ts";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { Verdict } from "#components/layout/verdict.tsx";
import { formatCount, listWords } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { STRENGTH_LABELS } from "#lib/hockey/strength.ts";
import { leastMinutes } from "#lib/validation/peers/agreement.ts";
import { CONTESTS, type Contest, type ContestId, type Entrant } from "#lib/validation/peers/contests.ts";
import { contestFinding, ROW_NOUNS } from "#lib/validation/peers/words.ts";
import { VARIANT_NAMES } from "#lib/validation/words.ts";
import { OURS, PEER_COLOR } from "./sides.ts";

const TITLES: Record<ContestId, string> = {
  team_offence: "Team xG for and the same season's goals for",
  team_defence: "Team xG against and the same season's goals against",
  next_team_offence: "Team xG for and next season's goals for",
  next_team_defence: "Team xG against and next season's goals against",
  next_goals: "A skater's own xG and next season's goals",
  next_offence: "On-ice xG for and next season's goals for",
  next_defence: "On-ice xG against and next season's goals against",
};

export function ContestFigure({ contest }: { contest: Contest }) {
  const { id, source, strength, seasons, count, results } = contest;
  const { kind, ahead } = CONTESTS[id];
  const finding = contestFinding(contest);
  const look = (entrant: Entrant) => {
    if (entrant === "peer") return { label: source, color: PEER_COLOR };
    if (entrant === "goals") return { label: "Past goals", color: COLORS.muted };
    return { label: `Our ${VARIANT_NAMES[entrant]}`, color: OURS.color };
  };
  const spans = seasons.map(
    (season) => seasonLabel(season) + (ahead ? ` to ${seasonLabel(season + 1)}` : ""),
  );
  const minutes = leastMinutes({ kind, strength });
  const who =
    formatCount(count, `${ROW_NOUNS[kind]}-season`) +
    (minutes > 0 ? ` with ${minutes} minutes in both years` : "");
  const when = spans.length > 4 ? formatCount(spans.length, "season") : listWords(spans);
  return (
    <IntervalFigure
      id={id.replaceAll("_", "-")}
      title={TITLES[id]}
      subtitle={finding.text}
      note={`${STRENGTH_LABELS[strength]}; ${who}; ${when}. Lines show the likely range (95%).`}
      aside={<Verdict tone={finding.tone}>{finding.label}</Verdict>}
      label={TITLES[id]}
      x={{
        label: `Correlation with goals ${kind === "teams" ? "per game" : "per 60"}`,
        format: "decimal2",
        zero: true,
      }}
      rows={results.map(({ entrant, correlation }) => ({ ...look(entrant), ...correlation }))}
    />
  );
}
