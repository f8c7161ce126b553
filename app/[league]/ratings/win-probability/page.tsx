import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { openStudy } from "#app/_shared/open-study.tsx";
import { hasShifts } from "#app/_shared/published-leagues.ts";
import { Controls } from "#components/controls/controls.tsx";
import { SeasonSelect } from "#components/controls/hockey-selects.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Link } from "#components/layout/link.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { NotRated } from "#components/ratings/not-rated.tsx";
import { RatingsHeader } from "#components/ratings/ratings-header.tsx";
import {
  WinByLeadFigure,
  WinCalibrationFigure,
  winHeadline,
} from "#components/ratings/win-model-figures.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { queryRatedSeasons } from "#lib/db/ratings/queries.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { winVerdict } from "#lib/ratings/win-calibration.ts";
import { winStudy } from "#lib/validation/forecasts/win-study.ts";

export const generateMetadata = leagueTitle(
  "Win probability",
  "The in-game win-probability model, checked against results.",
);

export default leaguePage(async ({ view, league, read }) => {
  const rated = await queryRatedSeasons(view);
  const seasons = rated.map(({ season }) => season);
  const head = rated.find(({ season }) => season === read.season(seasons));
  const study = await openStudy(view, winStudy);
  const calibrated = study.report?.seasons ?? [];
  const calibration = calibrated.find(({ season }) => season === head?.season);
  const header = (
    <RatingsHeader
      league={league}
      season={head?.season}
      hasShifts={hasShifts(view.snapshot)}
      title="When we say 70%, does it happen 70% of the time?"
      answer={calibration && winHeadline(calibration)}
      lede={
        <>
          Game pages draw each team's chance of winning from the pre-game odds, the score, the clock, power
          plays and any empty net. Here it is checked against who won.{" "}
          <Link href={`/${league.id}/methods/win-probability`} className="link">
            How it works
          </Link>
        </>
      }
    />
  );
  if (!head)
    return (
      <>
        {header}
        <NotRated />
      </>
    );
  return (
    <>
      {header}
      <div className="space-y-6">
        <Controls>
          <SeasonSelect seasons={seasons} value={head.season} />
        </Controls>
        <Columns>
          <div className="min-w-0 space-y-3">
            {study.show(() =>
              calibration ? (
                <WinCalibrationFigure calibration={calibration} />
              ) : (
                <EmptyState title="Nothing to check in this season">
                  Its games are the league's first few, which the model was fitted on.
                </EmptyState>
              ),
            )}
          </div>
          <WinByLeadFigure head={head} />
        </Columns>
      </div>
      <Section
        title="Every season"
        lede="The league's first few games are left out, because the model was fitted on them."
      >
        <DataTable
          id="seasons"
          label="Win probability by season"
          columns={[
            { id: "season", label: "Season" },
            { id: "games", label: "Games", format: "integer" },
            {
              id: "error",
              label: "Mean gap",
              definition: "Between forecast and observed home wins, over ten equal groups of forecasts.",
              format: "percent1",
              good: "low",
            },
            {
              id: "brier",
              label: "Brier score",
              definition:
                "How far the forecasts were from the results (their mean squared error). Lower is better.",
              format: "decimal3",
              good: "low",
            },
            {
              id: "averageBrier",
              label: "Average teams",
              definition: "The Brier score of the same line without the pre-game odds.",
              format: "decimal3",
            },
            {
              id: "constantBrier",
              label: "Knowing nothing",
              definition: "The Brier score of always forecasting the season's share of home wins.",
              format: "decimal3",
            },
            { id: "words", label: "Verdict", tone: "tone" },
          ]}
          rows={calibrated.toReversed().map((each) => {
            const { season, deciles: _, ...scores } = each;
            return {
              season: seasonLabel(season),
              ...scores,
              ...winVerdict(each),
              highlight: season === head.season,
            };
          })}
        />
      </Section>
    </>
  );
});
