import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { openStudy } from "#app/_shared/open-study.tsx";
import { Controls } from "#components/controls/controls.tsx";
import { optionsOf } from "#components/controls/hockey-selects.tsx";
import { UrlChips } from "#components/controls/url-chips.tsx";
import { playerHref } from "#components/layout/addresses.ts";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import {
  AccuracyTable,
  MeasuresFigure,
  PointRangesFigure,
  RangesFigure,
  SlicesFigure,
  TeamsFigure,
  TeamsTable,
} from "#components/projections/backtest-figures.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { FindingLine } from "#components/validation/finding-line.tsx";
import { playerNames, teamNames } from "#lib/db/directory/names.ts";
import { formatCount, formatNumber, listWords } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { CHOSEN_ON } from "#lib/ratings/projections/settings.ts";
import { findingOf, projectionStudy } from "#lib/validation/projections/study.ts";

export const generateMetadata = leagueTitle(
  "Do projections come true?",
  "Past projections against what followed, and against Marcel.",
);

const HORIZON_LABELS = { next: "Next season", rest: "Second half of a season" };

export default leaguePage(async ({ view, league, read }) => {
  const study = await openStudy(view, projectionStudy);
  const [players, teams] = [await playerNames(view), await teamNames(view)];
  const hasRest = (study.report?.rest.accuracy.length ?? 0) > 0;
  const horizon = read.choice("horizon", hasRest ? (["next", "rest"] as const) : (["next"] as const), "next");
  return (
    <>
      <PageHeader
        eyebrow={`${league.name} · Validation`}
        title="Do the projections come true?"
        lede="Each season is projected from earlier ones alone, then checked. The opponent is Marcel: a player's last three seasons, averaged and nudged for age. It is simple, and famously hard to beat."
      />
      {study.show((report) => {
        const scores = report[horizon];
        const { seasons, returns, misses } = report;
        const tested = seasons.filter(
          (season) => league.id === CHOSEN_ON.league && season <= CHOSEN_ON.through,
        );
        return (
          <>
            <div className="space-y-6">
              <FindingLine finding={findingOf(scores)} />
              {hasRest && (
                <Controls>
                  <UrlChips
                    name="horizon"
                    label="What was projected"
                    value={horizon}
                    options={optionsOf(HORIZON_LABELS)}
                  />
                </Controls>
              )}
              <Columns>
                <MeasuresFigure scores={scores} />
                <SlicesFigure scores={scores} />
              </Columns>
              <AccuracyTable scores={scores} />
              <Note title="What was counted.">
                Figures a game are for those who played at least a quarter of the games projected.
                {tested.length > 0 &&
                  ` The settings of both methods were chosen on seasons through ${seasonLabel(CHOSEN_ON.through)}, so later ones are the stricter test.`}
              </Note>
            </div>
            <Section
              title="Do the ranges hold?"
              lede={
                horizon === "rest"
                  ? "An 80% range should hold four totals in five. Everyone who played in the first half is counted."
                  : `An 80% range should hold four totals in five, among those who play at all. Of ${formatCount(returns.players, "player-season")} projected, we expected ${formatNumber(returns.expected)} to be played, and ${formatNumber(returns.actual)} were.`
              }
            >
              <Columns>
                <RangesFigure scores={scores} />
                <PointRangesFigure scores={scores} />
              </Columns>
            </Section>
            {horizon === "next" && report.teamTests.length > 0 && (
              <Section
                title="Do projected players add up to good teams?"
                lede="Each player's projected WAR a minute is multiplied by the minutes really played, so this tests the ratings and not our guesses at trades and injuries. A newcomer counts as a replacement player."
              >
                <Columns>
                  <TeamsFigure report={report} nameOf={(id, season) => teams.named(id, season).abbrev} />
                  <TeamsTable report={report} />
                </Columns>
              </Section>
            )}
            {horizon === "next" && (
              <Section
                title="Our worst misses"
                lede={`The skaters furthest above and below their projections in ${listWords(seasons.map(seasonLabel))}, of those who played half the season.`}
                more={{ href: `/${league.id}/methods/projections`, label: "How projections are made" }}
              >
                <DataTable
                  id="misses"
                  label="The largest misses in points a game"
                  rows={misses.map(({ playerId, season, ...miss }) => ({
                    id: playerId,
                    name: players.get(playerId)?.name,
                    season: seasonLabel(season),
                    miss: miss.actual - miss.projected,
                    ...miss,
                  }))}
                  columns={[
                    {
                      id: "name",
                      label: "Skater",
                      detail: "season",
                      href: playerHref(league.id, "{id}", "season={season}"),
                    },
                    {
                      id: "projected",
                      label: "Projected",
                      name: "Projected points a game",
                      format: "decimal2",
                    },
                    { id: "actual", label: "Actual", name: "Actual points a game", format: "decimal2" },
                    { id: "miss", label: "Miss", format: "signed2" },
                    { id: "games", label: "GP", name: "Games played", format: "integer" },
                  ]}
                />
              </Section>
            )}
            {study.downloads({ accuracy: "Errors", ranges: "Ranges", teams: "Teams" })}
          </>
        );
      })}
    </>
  );
});
