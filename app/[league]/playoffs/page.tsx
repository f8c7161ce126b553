import { leagueTitle } from "#app/_shared/league-page.tsx";
import { oddsPage } from "#app/_shared/odds-page.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Link } from "#components/layout/link.tsx";
import { Bracket } from "#components/odds/bracket.tsx";
import { describeFavourite, describeRace, whyPointsAlone } from "#components/odds/words.ts";
import { querySeriesHistory } from "#lib/db/odds/queries.ts";
import { seasonLabel } from "#lib/hockey/season.ts";

export const generateMetadata = leagueTitle("Playoff bracket", "Every series, with its score and its odds.");

export default oddsPage(
  { name: "Playoff bracket", needsGamesPlayed: true },
  async ({ view, league, schedule, day, history, clubs }) => {
    const { format, season } = schedule;
    const odds = `/${league.id}/odds?season=${seasonLabel(season)}&to=${day.date}`;
    if (!format?.playoffs || day.series.length === 0) {
      return {
        title: `There is no bracket for ${seasonLabel(season)}`,
        lede: whyPointsAlone(schedule),
        body: (
          <EmptyState title="No series odds">
            <Link href={odds} className="link">
              See the projected points
            </Link>
          </EmptyState>
        ),
      };
    }
    const unplayed = (await querySeriesHistory(view, season, day.date)).filter(
      (one) => one.highWins + one.lowWins === 0,
    );
    const series = day.series.map((one) => ({
      ...one,
      opening: unplayed.findLast(
        ({ round, highId, lowId }) => round === one.round && highId === one.highId && lowId === one.lowId,
      )?.chance,
    }));
    const isSeeded = day.teams.every(({ gamesLeft }) => gamesLeft === 0);
    return {
      title: describeFavourite(day, clubs),
      lede: isSeeded
        ? describeRace(day, history, clubs) || "Each percentage is a team's chance of winning that series."
        : "This is the bracket if every team finishes on its projected points. Each percentage is the chance of winning that series.",
      body: (
        <>
          <Bracket rounds={format.playoffs.rounds} series={series} clubs={clubs} />
          <p className="mt-6 max-w-3xl text-sm text-muted">
            The team with home ice is on top.{" "}
            {series.some(({ isSet }) => !isSet) &&
              "A dashed series is not set yet, and supposes that the favourites win before it. "}
            {format.playoffs.topSeedPicks && !series[0].isSet && "First place has yet to pick its opponent. "}
            <Link href={odds} className="link">
              See every team's chance of each round
            </Link>
            .
          </p>
        </>
      ),
    };
  },
);
