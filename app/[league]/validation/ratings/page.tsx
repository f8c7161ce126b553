import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { openStudy } from "#app/_shared/open-study.tsx";
import { COLORS } from "#components/charts/colors.ts";
import { Controls } from "#components/controls/controls.tsx";
import { UrlSelect } from "#components/controls/url-select.tsx";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { Verdict } from "#components/layout/verdict.tsx";
import { ShiftCoverage } from "#components/ratings/shift-coverage.tsx";
import { EdgeTable } from "#components/validation/edge-table.tsx";
import { queryRatedSeasons } from "#lib/db/ratings/queries.ts";
import { formatCount } from "#lib/format/format.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { coverageOf } from "#lib/ratings/summary.ts";
import { findingOf, ratingStudy } from "#lib/validation/rating-study.ts";
import {
  FEWEST_MINUTES,
  FEWEST_SKATERS,
  GROUPS,
  OUTCOMES,
  type Outcome,
  PREDICTORS,
  type RatingTest,
  YARDSTICK,
} from "#lib/validation/rating-tests.ts";

export const generateMetadata = leagueTitle(
  "Do ratings predict?",
  "Each skater rating against the next season's on-ice results.",
);

const OUTCOME_IDS = Object.keys(OUTCOMES) as Outcome[];
const pairsOf = (seasons: Season[]) =>
  seasons.map((season) => `${seasonLabel(season)} to ${seasonLabel(season + 1)}`).join(", ");

function TestFigure({ test, domain }: { test: RatingTest; domain: [number, number] }) {
  const { group, outcome, results, skaters } = test;
  const finding = findingOf(test);
  if (!finding) {
    return (
      <EmptyState title={`${GROUPS[group]}: too few`}>
        It needs {FEWEST_SKATERS} skaters, and there are {skaters}.
      </EmptyState>
    );
  }
  return (
    <IntervalFigure
      id={`next-season-${group}`}
      title={`${GROUPS[group]}: ${PREDICTORS[results[0].predictor].label} predicts next season best`}
      subtitle={`${formatCount(skaters, "skater-season")}. ${finding.text}`}
      note="Lines show the likely range (95%). Grey marks the plain numbers that a rating has to beat."
      aside={<Verdict tone={finding.tone}>{finding.label}</Verdict>}
      label={`${GROUPS[group]}: correlation of each rating with the next season`}
      x={{ label: `Correlation with next ${OUTCOMES[outcome].noun}`, format: "decimal2", domain }}
      rows={results.map(({ predictor, correlation }) => ({
        label: PREDICTORS[predictor].label,
        color: PREDICTORS[predictor].isRating ? COLORS.accent : COLORS.muted,
        ...correlation,
      }))}
    />
  );
}

function TestTable({ test: { group, results } }: { test: RatingTest }) {
  return (
    <EdgeTable
      id={group}
      label={`${GROUPS[group]}: each rating against xG share`}
      heading={GROUPS[group]}
      empty={`${GROUPS[group]}: too few`}
      edges={results
        .filter(({ predictor }) => predictor !== YARDSTICK)
        .map(({ predictor, edge }) => ({ name: PREDICTORS[predictor].label, edge }))}
    />
  );
}

export default leaguePage(
  async ({ view, league, read }) => {
    const study = await openStudy(view, ratingStudy);
    const rated = await queryRatedSeasons(view);
    const outcome = read.choice("outcome", OUTCOME_IDS, "goals");
    return (
      <>
        <PageHeader
          eyebrow={`${league.name} · Validation`}
          title="Do the ratings know anything about next season?"
          lede="A rating should say more about a skater's future than the plain numbers it is made from. Skaters who change teams are the harder test, because their linemates stay behind. RAPM leaves out finishing, which WAR adds and its own page tests."
        />
        {study.show(({ seasons, provisional, tests }) => {
          const shown = tests.filter((test) => test.outcome === outcome);
          const ends = shown.flatMap(({ results }) =>
            results.flatMap(({ correlation }) => [correlation.low, correlation.high]),
          );
          const domain: [number, number] = [Math.min(0, ...ends), Math.max(0, ...ends)];
          const used = rated.filter(({ season }) => seasons.includes(season) || seasons.includes(season - 1));
          return (
            <>
              <div className="space-y-6">
                <Controls>
                  <UrlSelect
                    wide
                    name="outcome"
                    label="Next season's 5v5 result"
                    value={outcome}
                    options={OUTCOME_IDS.map((value) => ({ value, label: OUTCOMES[value].label }))}
                  />
                </Controls>
                <Columns>
                  {shown.map((test) => (
                    <TestFigure key={test.group} test={test} domain={domain} />
                  ))}
                </Columns>
              </div>
              <Section
                title="Against plain xG share"
                lede="Each rating is set against xG share on the same skaters, so a small gain can be real even where the lines above overlap."
              >
                <Columns>
                  {shown.map((test) => (
                    <TestTable key={test.group} test={test} />
                  ))}
                </Columns>
                <div className="space-y-3">
                  <Note title="What was counted.">
                    Skaters with {FEWEST_MINUTES} minutes at 5v5 in both regular seasons of {pairsOf(seasons)}
                    . A change of team means no team in common between the two.
                    {provisional.length > 0 &&
                      ` ${pairsOf(provisional)} is left out, because the model learned from its first games before valuing them.`}{" "}
                    For those who stay put, a number that carries a skater's team with it has a head start,
                    since next season's results carry the same team.
                  </Note>
                  <ShiftCoverage coverage={coverageOf(used)} />
                </div>
              </Section>
            </>
          );
        })}
      </>
    );
  },
  { needsShifts: "Ratings against the next season" },
);
