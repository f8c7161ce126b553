import { Controls } from "#components/controls/controls.tsx";
import { optionsOf } from "#components/controls/hockey-selects.tsx";
import { UrlChips } from "#components/controls/url-chips.tsx";
import { UrlSelect } from "#components/controls/url-select.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Note } from "#components/layout/note.tsx";
import { Section } from "#components/layout/section.tsx";
import { CurveFigures } from "#components/validation/curve-figures.tsx";
import { FindingLine } from "#components/validation/finding-line.tsx";
import { CorrelationTable, ForwardFigures } from "#components/validation/half-season.tsx";
import { formatNumber } from "#lib/format/format.ts";
import type { CurveTest } from "#lib/validation/prediction/curves.ts";
import { PARTITIONS } from "#lib/validation/prediction/halves.ts";
import { REGULAR_SHARE, type SideOfPlay } from "#lib/validation/prediction/panel.ts";
import { type Level, type PredictionReport, REPEATS } from "#lib/validation/prediction/study.ts";
import { forwardFinding, OUTCOME_WORDS } from "#lib/validation/prediction/words.ts";

const SIDE_LABELS: Record<SideOfPlay, string> = {
  share: "Both ends",
  offence: "Offence",
  defence: "Defence",
};
const LEVEL_LABELS: Record<Level, string> = {
  teams: "Teams",
  onIce: "Skaters, on the ice",
  shooters: "Skaters' own goals",
};
const TEST_LABELS: Record<CurveTest, string> = {
  forward: "First games to the rest",
  random: "Random games to the rest",
  final: "Random games to the whole season",
};

const RANDOM_GAMES =
  "Random games are not earlier games. A talent estimate in March has already seen the goals of November, so the kinds of xG that allow for shooters or goalies are partly being checked against goals that they know about.";

export function ForwardSection({ report, side }: { report: PredictionReport; side: SideOfPlay }) {
  const halves = report.halves[side];
  return (
    <Section
      id="forward"
      title="First half to second half"
      lede="Does the first half of a team's season predict its goals in the second? We chose the kind of xG to judge before looking: the one that allows for a team's own players. Corsi, the count of shot attempts, is adjusted for score and venue."
    >
      <UrlChips name="side" label="Side of play" value={side} options={optionsOf(SIDE_LABELS)} />
      <FindingLine finding={forwardFinding(side, halves)} />
      <ForwardFigures side={side} teams={halves.teams} pooled={halves.pooled} />
      <CorrelationTable
        id="forward"
        label={`Correlation of first-half measures with second-half ${OUTCOME_WORDS[side]}, at 5v5`}
        seasons={halves.forward}
      />
    </Section>
  );
}

export function SplitHalfSection({ report, side }: { report: PredictionReport; side: SideOfPlay }) {
  return (
    <Section
      id="split-half"
      title="Random halves"
      lede={`Each team's games are halved at random ${PARTITIONS} times, and one half is correlated with ${OUTCOME_WORDS[side]} in the other. It is the usual test in public work, so it is here for comparison.`}
    >
      <UrlChips
        name="side"
        label="Side of play, for random halves"
        value={side}
        options={optionsOf(SIDE_LABELS)}
      />
      <Note tone="warn" title="This test flatters xG.">
        {RANDOM_GAMES}
      </Note>
      <CorrelationTable
        id="random"
        label={`Flattering test: mean correlation of a random half with ${OUTCOME_WORDS[side]} in the other, at 5v5`}
        seasons={report.halves[side].random}
      />
    </Section>
  );
}

export function CurveSection({
  report,
  level,
  test,
}: {
  report: PredictionReport;
  level: Level;
  test: CurveTest;
}) {
  const points = report.curves[level].filter((point) => point.test === test);
  return (
    <Section
      id="curves"
      title="How many games does it take?"
      lede={`The same question as the sample grows. Skaters count if they played ${formatNumber(REGULAR_SHARE, "percent0")} of the schedule. For skaters' own goals, xG and Corsi are their own attempts.`}
    >
      <Controls>
        <UrlSelect wide name="level" label="Whose goals" value={level} options={optionsOf(LEVEL_LABELS)} />
        <UrlSelect wide name="test" label="Test" value={test} options={optionsOf(TEST_LABELS)} />
      </Controls>
      {test !== "forward" && (
        <Note tone="warn" title="This test flatters xG.">
          {test === "final" &&
            "The whole season includes the sample itself, which hands past goals a win that they have not earned. "}
          {RANDOM_GAMES} Each size is drawn {formatNumber(REPEATS[level])} times a season.
        </Note>
      )}
      {points.length > 0 ? (
        <CurveFigures level={level} test={test} timed={report.timed} points={points} />
      ) : (
        <EmptyState title="Not enough data for this test">
          It needs{" "}
          {level === "onIce" && !report.timed
            ? "shift charts, which say who was on the ice"
            : "a longer run of games"}
          .
        </EmptyState>
      )}
    </Section>
  );
}
