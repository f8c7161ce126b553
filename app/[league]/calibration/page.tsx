import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { openStudy } from "#app/_shared/open-study.tsx";
import { seasonsOf } from "#app/_shared/query.ts";
import { DeskView } from "#components/calibration/desk.tsx";
import type { DeskChoice } from "#components/calibration/desk-link.ts";
import { DriftNotice } from "#components/calibration/drift-notice.tsx";
import { slicesBy } from "#components/calibration/slice-section.tsx";
import { VerdictGrid } from "#components/calibration/verdict-grid.tsx";
import { VerdictKey } from "#components/calibration/verdict-key.tsx";
import { Controls } from "#components/controls/controls.tsx";
import { SeasonSelect, StrengthSelect, VariantSelect } from "#components/controls/hockey-selects.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Section } from "#components/layout/section.tsx";
import { StudyDownloads } from "#components/validation/study-downloads.tsx";
import { queryDrift } from "#lib/db/scoring/drift.ts";
import { STRENGTHS } from "#lib/hockey/strength.ts";
import { DIMENSIONS, type Dimension } from "#lib/validation/calibration/dimensions.ts";
import { calibrationStudy, deskField } from "#lib/validation/calibration/study.ts";
import { headlineOf } from "#lib/validation/calibration/verdict.ts";
import { HEADLINE_VARIANT, VARIANTS } from "#lib/xg/variants.ts";

export const generateMetadata = leagueTitle("Calibration desk");

export default leaguePage(async ({ view, league, read }) => {
  const seasons = seasonsOf(view.snapshot);
  const choice: DeskChoice = {
    league: league.id,
    loaded: seasons,
    season: read.season(seasons, read.asksEverySeason ? null : Math.max(...seasons)),
    strength: read.choice("strength", STRENGTHS, "all"),
    variant: read.choice("variant", VARIANTS, HEADLINE_VARIANT),
    by: read.choice("by", Object.keys(DIMENSIONS) as Dimension[], "distance"),
  };
  const field = deskField(choice);
  const study = await openStudy(view, calibrationStudy, ["totals", field]);
  const total = study.report?.totals.find(
    ({ season, strength, variant }) =>
      season === choice.season && strength === choice.strength && variant === choice.variant,
  );
  const drift = await queryDrift(view);
  return (
    <>
      <PageHeader
        eyebrow={`${league.name} · Calibration desk`}
        title="Is this number safe to print?"
        lede="Choose the xG you mean to quote. The desk checks it against the goals that were really scored."
        answer={total && headlineOf(total)}
      >
        <Controls>
          <SeasonSelect seasons={seasons} value={choice.season} all="All seasons" />
          <StrengthSelect value={choice.strength} />
          <VariantSelect value={choice.variant} />
        </Controls>
      </PageHeader>
      <DriftNotice drift={drift} />
      {study.show(({ totals, [field]: desk }) => (
        <>
          {desk ? (
            <DeskView
              choice={choice}
              desk={desk}
              totals={totals.filter(
                ({ season, strength }) => season === choice.season && strength === choice.strength,
              )}
              slice={
                read.find(
                  "slice",
                  slicesBy(desk.slices, choice.by),
                  ({ key }) => key,
                  "is not a slice of these shots",
                )?.key
              }
            />
          ) : (
            <EmptyState title="No shots to check here">
              The desk has no shots of this season and strength from games that the model was not fitted on.
            </EmptyState>
          )}
          <Section
            title="Every season and strength"
            lede="How far goals ran above or below xG. Choose one to open it."
          >
            <VerdictGrid choice={choice} totals={totals} />
          </Section>
          <VerdictKey />
          <StudyDownloads
            league={league.id}
            tables={study.tables({
              totals: "Totals",
              reliability: "Reliability bands",
              [`slices_${choice.variant}`]: "Every slice",
            })}
          />
        </>
      ))}
    </>
  );
});
