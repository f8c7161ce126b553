import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { openStudy } from "#app/_shared/open-study.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Section } from "#components/layout/section.tsx";
import { GameFits } from "#components/validation/game-fits.tsx";
import { FullSeasonFigures } from "#components/validation/half-season.tsx";
import { StudyDownloads } from "#components/validation/study-downloads.tsx";
import { TalentStability } from "#components/validation/talent-stability.tsx";
import { CURVE_TESTS } from "#lib/validation/prediction/curves.ts";
import { SIDES_OF_PLAY } from "#lib/validation/prediction/panel.ts";
import { LEVELS, predictionStudy } from "#lib/validation/prediction/study.ts";
import { talentStudy } from "#lib/validation/talent-forecast.ts";
import { CurveSection, ForwardSection, SplitHalfSection } from "./sections.tsx";

export const generateMetadata = leagueTitle("Prediction");

const TABLES = {
  forward: "First half to second",
  halves: "Halves by season",
  full_seasons: "Full schedules",
  curves: "Curves",
  games: "Single games",
};

export default leaguePage(async ({ view, league, read }) => {
  const side = read.choice("side", SIDES_OF_PLAY, "share");
  const level = read.choice("level", LEVELS, "teams");
  const test = read.choice("test", CURVE_TESTS, "forward");
  const prediction = await openStudy(view, predictionStudy);
  const talent = await openStudy(view, talentStudy, ["stability"]);
  return (
    <>
      <PageHeader
        eyebrow={`${league.name} · Validation`}
        title="Does xG see goals coming?"
        lede="Expected goals earn their name only if they tell you more about future goals than past goals and shot counts do. Tests that flatter the model are marked."
      />
      {prediction.show((report) => (
        <>
          <ForwardSection report={report} side={side} />
          {report.fullSeasons.results.length > 0 && (
            <Section
              id="full-seasons"
              title={`First ${report.fullSeasons.games} games to last ${report.fullSeasons.games}`}
              lede="The same test on the longest schedules only. Short and unfinished seasons are left out, as is any that the model first learned from."
            >
              <FullSeasonFigures {...report.fullSeasons} />
            </Section>
          )}
          <CurveSection report={report} level={level} test={test} />
          <Section
            id="games"
            title="Within one game"
            lede="Do more chances bring more goals in the same game? Even a perfect model can fall short of one for one, because a goal ends the attack while a save lets more chances pile up."
          >
            <GameFits fits={report.gameFits} />
          </Section>
          <SplitHalfSection report={report} side={side} />
        </>
      ))}
      <Section
        id="talent"
        title="Talent from one season to the next"
        lede="Every pair of consecutive seasons, for players who were busy in both."
      >
        {talent.show(({ stability }) => (
          <TalentStability stability={stability} />
        ))}
      </Section>
      <StudyDownloads
        league={league.id}
        tables={{ ...prediction.tables(TABLES), ...talent.tables({ stability: "Talent" }) }}
      />
    </>
  );
});
