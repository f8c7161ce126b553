import { mean } from "d3-array";
import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { openStudy } from "#app/_shared/open-study.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Link } from "#components/layout/link.tsx";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { StatTile, StatTiles } from "#components/layout/stat-tile.tsx";
import { WarNote } from "#components/ratings/war-note.tsx";
import {
  ForwardFigure,
  ForwardTable,
  TeamWarFigure,
  TeamWarTable,
} from "#components/validation/war-figures.tsx";
import { queryRatedSeasons } from "#lib/db/ratings/queries.ts";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { coverageOf } from "#lib/ratings/summary.ts";
import { WEIGHTS } from "#lib/ratings/war/prior.ts";
import { FEWEST_MINUTES, FEWEST_SKATERS } from "#lib/validation/rating-tests.ts";
import { REGULAR_SHARE, warStudy } from "#lib/validation/war-study.ts";

export const generateMetadata = leagueTitle(
  "Should you believe WAR?",
  "Wins above replacement against teams' results and players' next seasons, losses included.",
);

const ROLES = { F: "Forwards", D: "Defence", G: "Goalies" };

export default leaguePage(async ({ view, league }) => {
  const study = await openStudy(view, warStudy);
  const coverage = coverageOf(await queryRatedSeasons(view));
  return (
    <>
      <PageHeader
        eyebrow={`${league.name} · Validation`}
        title="Should you believe WAR?"
        lede={
          <>
            Players'{" "}
            <Link href={`/${league.id}/methods/war`} className="link">
              wins above replacement
            </Link>{" "}
            should add up to how their teams did, and say something about what comes next.
          </>
        }
      />
      {study.show(({ teams, forward, repeats }) => (
        <>
          <Section
            title="Does it add up to the teams?"
            lede={`This is the easy test, since WAR is made from the same games. WAR also takes out what looks like luck, and puts teams ${formatNumber(
              mean(teams, ({ spread }) => spread),
              "percent0",
            )} as far apart as they finished.`}
          >
            <Columns>
              <TeamWarFigure tests={teams} />
              <div className="min-w-0">
                <TeamWarTable tests={teams} />
              </div>
            </Columns>
          </Section>
          <Section
            title="Does it predict next season?"
            lede="The number to beat is plain xG share, which carries a skater's linemates with it. WAR leaves them out on purpose, so it is tested twice: alone, and with the WAR of that season's linemates and opponents put back."
          >
            {forward.length === 0 ? (
              <EmptyState title="Not enough data for this test">
                It needs two seasons in a row with shifts, and {FEWEST_SKATERS} skaters with {FEWEST_MINUTES}{" "}
                minutes at 5v5 in both.
              </EmptyState>
            ) : (
              <>
                <Columns>
                  <ForwardFigure tests={forward} />
                  <div className="min-w-0 space-y-6">
                    <ForwardTable tests={forward} predictor="own" />
                    <ForwardTable tests={forward} predictor="onIce" />
                  </div>
                </Columns>
                <Note title="What was counted.">
                  {formatCount(forward[0].skaters, "skater-season")} with {FEWEST_MINUTES} minutes at 5v5, and
                  as many in the next. WAR's settings were chosen on NHL seasons up to{" "}
                  {seasonLabel(Math.max(...WEIGHTS.seasons))}, so later ones are the fairer test.
                </Note>
              </>
            )}
          </Section>
          {repeats.length > 0 && (
            <Section
              title="Does it repeat?"
              lede={`The correlation of a player's WAR with their next season's, among those who played at least ${formatNumber(REGULAR_SHARE, "percent0")} as many games as the busiest. Each season starts from the one before, so these figures flatter WAR.`}
            >
              <StatTiles>
                {repeats.map(({ role, players, correlation }) => (
                  <StatTile
                    key={role}
                    label={ROLES[role]}
                    value={formatNumber(correlation, "decimal2")}
                    detail={formatCount(players, "player-season")}
                  />
                ))}
              </StatTiles>
            </Section>
          )}
          <div className="mt-10 space-y-4">
            <WarNote league={league.id} coverage={coverage} />
            {study.downloads({ teams: "Teams", forward: "Next season", repeats: "Repeatability" })}
          </div>
        </>
      ))}
    </>
  );
});
