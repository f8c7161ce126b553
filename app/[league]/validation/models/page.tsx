import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { openStudy } from "#app/_shared/open-study.tsx";
import { seasonsOf } from "#app/_shared/query.ts";
import { shotScopeWords } from "#components/calibration/desk-link.ts";
import { Controls } from "#components/controls/controls.tsx";
import { SeasonSelect, StrengthSelect } from "#components/controls/hockey-selects.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Link } from "#components/layout/link.tsx";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Section } from "#components/layout/section.tsx";
import { ConventionalReads } from "#components/validation/conventional-reads.tsx";
import { FindingLine } from "#components/validation/finding-line.tsx";
import { ModelComparison, ModelGlossary } from "#components/validation/model-comparison.tsx";
import { StudyDownloads } from "#components/validation/study-downloads.tsx";
import { STRENGTHS } from "#lib/hockey/strength.ts";
import {
  FEWEST_GOALS,
  lossWords,
  modelFinding,
  modelStudy,
  tableField,
} from "#lib/validation/model-table.ts";
import { FEWEST_ATTEMPTS, talentStudy } from "#lib/validation/talent-forecast.ts";

export const generateMetadata = leagueTitle("Rival models");

export default leaguePage(async ({ view, league, read }) => {
  const seasons = seasonsOf(view.snapshot);
  const season = read.season(seasons, null);
  const strength = read.choice("strength", STRENGTHS, "all");
  const field = tableField({ season, strength });
  const models = await openStudy(view, modelStudy, ["scopes", field]);
  const talent = await openStudy(view, talentStudy, ["forecasts"]);
  const shown = models.report?.[field];
  const tables = {
    ...models.tables({ scores: "Every model, season and strength" }),
    ...talent.tables({ forecasts: "The usual ways to judge a player" }),
  };
  return (
    <>
      <PageHeader
        eyebrow={`${league.name} · Validation`}
        title="Every model, on the same shots"
        lede="We rebuilt the best-known public models and tested them all on shots they had not seen. The main score is log loss, a penalty for being confident and wrong."
        answer={shown && modelFinding(shown).text.split(". ")[0].replace(/\.$/, "")}
      >
        <Controls>
          <SeasonSelect seasons={seasons} value={season} all="All seasons" />
          <StrengthSelect value={strength} />
        </Controls>
      </PageHeader>
      <div className="space-y-8">
        {models.show(({ scopes, [field]: comparison }) =>
          comparison ? (
            <>
              <FindingLine finding={modelFinding(comparison)} />
              {scopes.some(({ beatenBy }) => beatenBy.length > 0) && (
                <Note title="Where we lose.">{lossWords(scopes)}</Note>
              )}
              <ModelComparison
                comparison={comparison}
                scope={shotScopeWords({ season, strength, loaded: seasons })}
              />
              <Note title="How to read it.">
                The baseline is our unadjusted xG, which knows nothing of who shot or who was in goal. The
                rivals are our versions of other people's methods, not their published numbers, and they have
                had less tuning than our own model. One reads the exact clock, which{" "}
                <Link href={`/${league.id}/validation/leaks`} className="link">
                  can give the result away
                </Link>
                , so it is shown but not ranked.
              </Note>
              <Note title="What was counted.">
                Every model is fitted on earlier games, and refitted on the same days. Playoffs count. Over
                several seasons, AUC is the seasons' average, weighted by shots, and a season with under{" "}
                {FEWEST_GOALS} goals at this strength is left out.
              </Note>
              <ModelGlossary ids={comparison.models.map(({ id }) => id)} />
            </>
          ) : (
            <EmptyState title="Too few goals to compare models here">
              It needs {FEWEST_GOALS} goals in one season at this strength, from games that no model was
              fitted on.
            </EmptyState>
          ),
        )}
      </div>
      <Section
        id="conventional"
        title="Against the usual ways to judge a player"
        lede="Fans judge a shooter by shooting percentage or goals minus xG, and a goalie by save percentage. Which of them best predicts next season's goals?"
      >
        {talent.show(({ forecasts }) => (
          <>
            <ConventionalReads forecasts={forecasts} />
            <Note title="The terms.">
              All strengths and every pair of consecutive seasons, whatever is chosen above. A shooter needs{" "}
              {FEWEST_ATTEMPTS.shooter} attempts in both seasons and a goalie {FEWEST_ATTEMPTS.goalie}, or
              fewer in proportion to a short schedule. Each measure is scaled to the group's total, so none
              pays for a league-wide change in scoring. The talent estimate remembers a whole career and the
              multiplier two seasons; the others take one season at face value. “xG alone” treats every player
              as average.
            </Note>
          </>
        ))}
      </Section>
      <StudyDownloads league={league.id} tables={tables} />
    </>
  );
});
