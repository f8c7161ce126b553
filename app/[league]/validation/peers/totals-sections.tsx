import { ascending, descending, sort } from "d3-array";
import type { ReactNode } from "react";
import type { QueryReader } from "#app/_shared/query-reader.ts";
import { Controls } from "#components/controls/controls.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Note } from "#components/layout/note.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { AgreementFigures } from "#components/peers/agreement-figures.tsx";
import { ContestFigure } from "#components/peers/contest-figure.tsx";
import { Credited } from "#components/peers/credited.tsx";
import { MatchTables } from "#components/peers/match-tables.tsx";
import type { LeagueId } from "#lib/hockey/league.ts";
import { KIND_NAMES } from "#lib/hockey/peers/table.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { STRENGTH_LABELS } from "#lib/hockey/strength.ts";
import type { Subject } from "#lib/totals/subject.ts";
import { type Agreement, FEWEST_PAIRS } from "#lib/validation/peers/agreement.ts";
import { CONTESTS, type Contest, FEWEST_TEAMS } from "#lib/validation/peers/contests.ts";
import { SUBJECT_OF } from "#lib/validation/peers/our-totals.ts";
import type { PeerTotalsReport } from "#lib/validation/peers/totals-study.ts";
import { choose } from "./choice.tsx";

interface Props {
  league: LeagueId;
  read: QueryReader;
  report: PeerTotalsReport;
}

const fiveOnFiveFirst = (a: { strength: string }, b: { strength: string }) =>
  descending(Number(a.strength === "5v5"), Number(b.strength === "5v5"));

function agreements({
  league,
  read,
  report,
  subject,
  more,
}: Props & { subject: Subject; more?: (shown: Agreement) => ReactNode }) {
  const tables = sort(
    report.agreements.filter(({ kind }) => SUBJECT_OF[kind] === subject),
    (a, b) =>
      b.season - a.season ||
      fiveOnFiveFirst(a, b) ||
      ascending(a.kind, b.kind) ||
      descending(a.source, b.source),
  );
  const { chosen, select } = choose(
    read,
    subject,
    `Table of ${subject}`,
    tables,
    ({ source, kind, season, strength }) =>
      [
        source,
        ...(subject === "skaters" ? [KIND_NAMES[kind]] : []),
        seasonLabel(season),
        STRENGTH_LABELS[strength].toLowerCase(),
      ].join(", "),
  );
  if (!chosen) {
    return (
      <EmptyState title={`No ${subject} to compare`}>
        It needs another site's table of {subject}, with {FEWEST_PAIRS} or more rows that cover the same games
        as ours.
      </EmptyState>
    );
  }
  return (
    <Credited source={chosen.source}>
      {select && <Controls>{select}</Controls>}
      <AgreementFigures league={league} id={`${subject}-counts`} agreement={chosen} />
      {more?.(chosen)}
    </Credited>
  );
}

function ContestGrid({ contests }: { contests: readonly Contest[] }) {
  return (
    <Columns>
      {contests.map((contest) => (
        <ContestFigure key={contest.id} contest={contest} />
      ))}
    </Columns>
  );
}

const samePeerTable = (a: Pick<Contest, "source" | "strength">) => (b: Contest) =>
  a.source === b.source && a.strength === b.strength;

function nextSeason({ read, report }: Props) {
  const forecasts = sort(
    report.contests.filter(({ id }) => CONTESTS[id].ahead === 1),
    (a, b) =>
      fiveOnFiveFirst(a, b) ||
      Number(CONTESTS[a.id].kind === "teams") - Number(CONTESTS[b.id].kind === "teams"),
  );
  const peerTables = forecasts.filter((one, at) => forecasts.findIndex(samePeerTable(one)) === at);
  const { chosen, select } = choose(
    read,
    "next",
    "Against",
    peerTables,
    ({ source, strength }) => `${source}, ${STRENGTH_LABELS[strength].toLowerCase()}`,
  );
  if (!chosen) {
    return (
      <EmptyState title="Nothing to forecast yet">
        It needs another site's table for one season and our games of the next, from {FEWEST_TEAMS} teams or
        more. Skaters need shifts as well.
      </EmptyState>
    );
  }
  return (
    <Credited source={chosen.source}>
      {select && <Controls>{select}</Controls>}
      <ContestGrid contests={forecasts.filter(samePeerTable(chosen))} />
      <Note title="How to read these.">
        The verdict sets our unadjusted xG against theirs. Both are tested on the same teams, so a small
        difference can be real even where the lines overlap. Skaters are measured against others of their
        position and season, so telling a forward from a defender earns nothing. Our model's settings were
        chosen with some of these seasons in view, which may flatter it a little.
      </Note>
    </Credited>
  );
}

export function totalsSections(props: Props) {
  const { contests, matches } = props.report;
  const sameSeason = (shown: Agreement) => {
    const own = contests.filter(samePeerTable(shown)).filter(({ id }) => CONTESTS[id].ahead === 0);
    return (
      own.length > 0 && (
        <>
          <ContestGrid contests={own} />
          <Note title="The verdict is on unadjusted xG.">
            The other three have learned from the same season's earlier goals, which gives them a head start
            here. The next-season test below is the fair one for them.
          </Note>
        </>
      )
    );
  };
  return (
    <>
      <Section
        id="teams"
        title="Teams"
        lede="Agreement shows that nobody is doing anything odd. It does not show who is right: for that, each side's xG is set beside the goals."
      >
        {agreements({ ...props, subject: "teams", more: sameSeason })}
      </Section>
      <Section
        id="skaters"
        title="Skaters"
        lede="Goals and attempts are facts, and should match almost exactly. Where they do, any gap in xG is the models'."
      >
        {agreements({ ...props, subject: "skaters" })}
      </Section>
      <Section
        id="goalies"
        title="Goalies"
        lede="Goals saved above expected is a small difference between two large numbers, so it magnifies any gap between models. Ours here ignores who was shooting, unlike the leaderboard's."
      >
        {agreements({ ...props, subject: "goalies" })}
      </Section>
      <Section
        id="next-season"
        title="Next season"
        lede="The same skaters and teams, rated by each side in one season, against the goals of the season after."
      >
        {nextSeason(props)}
      </Section>
      <Section
        id="matching"
        title="What was matched, and what was not"
        lede="A row is compared only when it can be one person or team and no other, over the same games as ours. Nothing is merged."
      >
        <MatchTables matches={matches} />
      </Section>
    </>
  );
}
