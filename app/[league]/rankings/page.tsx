import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { BootstrapNote } from "#components/board/bootstrap-note.tsx";
import { AsItStood } from "#components/controls/as-it-stood.tsx";
import { Controls } from "#components/controls/controls.tsx";
import { SeasonSelect } from "#components/controls/hockey-selects.tsx";
import { RankingsFigure, RankingsTable } from "#components/forecasts/power-rankings.tsx";
import { teamHref } from "#components/layout/addresses.ts";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Link } from "#components/layout/link.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Section } from "#components/layout/section.tsx";
import { fullTeamName, teamNames } from "#lib/db/directory/names.ts";
import { querySchedule, querySeasonOn } from "#lib/db/fixtures/queries.ts";
import { queryForecastSeasons, queryStrengths } from "#lib/db/forecasts/queries.ts";
import { queryBootstrapEnd } from "#lib/db/snapshots/bootstrap.ts";
import { rankingsOf } from "#lib/forecasts/rankings.ts";
import { formatDate, formatNumber } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { finalOf } from "#lib/hockey/standings/progress.ts";

export const generateMetadata = leagueTitle(
  "Power rankings",
  "How strong every team is, and how sure we are.",
);

export default leaguePage(async ({ view, league, read }) => {
  const eyebrow = `${league.name} · Power rankings`;
  const seasons = await queryForecastSeasons(view);
  if (seasons.length === 0) {
    return (
      <>
        <PageHeader eyebrow={eyebrow} title="Power rankings" />
        <EmptyState title="Not computed yet">
          Teams are ranked soon after their games are published.
        </EmptyState>
      </>
    );
  }
  const asked = read.day("to");
  const begun = asked ? await querySeasonOn(view, asked) : undefined;
  const season = read.season(
    seasons,
    seasons.find((each) => each === begun),
  );
  const days = await queryStrengths(view, season);
  const isTooEarly = asked !== undefined && asked < days[0].date;
  if (isTooEarly) read.refuse("to", `is before ${seasonLabel(season)} began`);
  const to = isTooEarly ? undefined : asked;

  const [schedule, known] = [await querySchedule(view, season), await teamNames(view)];
  const hasGames = view.snapshot.seasons.some((each) => each.season === season);
  const teams = rankingsOf(days, to).map((team) => {
    const { abbrev } = team;
    const named = schedule.teams.find(({ id }) => id === team.teamId) ?? { place: "", name: abbrev };
    const page = teamHref(league.id, abbrev, hasGames ? `season=${seasonLabel(season)}` : "");
    const nickname = named.name || abbrev;
    return { ...team, name: fullTeamName(named), nickname, href: known.find(abbrev) ? page : undefined };
  });
  const [best] = teams;
  const isEve = teams.every(({ gp }) => gp === 0);
  const isLevel = teams.every(({ rank }) => rank === 1);
  const when = `${seasonLabel(season)}, ${isEve ? "before opening night" : `after the games of ${formatDate(best.date)}`}`;
  const isPast =
    view.snapshot.seasons.some((each) => each.season > season) ||
    best.date !== days.at(-1)?.date ||
    finalOf(schedule) !== undefined;
  return (
    <>
      <PageHeader
        eyebrow={eyebrow}
        title={
          isLevel ? "Every team starts level" : `${best.name} ${isPast ? "were" : "are"} the team to beat`
        }
        lede={
          <>
            {isLevel
              ? "There are no earlier games to judge them by."
              : `They would ${isPast ? "have beaten" : "beat"} an average team ${formatNumber(best.chance, "percent0")} of the time. Teams are ranked by their scoring chances, shooters and goalies, not by their record.`}{" "}
            <Link href={`/${league.id}/methods/game-odds`} className="link">
              How it works
            </Link>
          </>
        }
      />
      <div className="space-y-6">
        <Controls>
          <SeasonSelect seasons={seasons} value={season} clears={["to"]} />
          <AsItStood to={to} clears={["season"]} />
        </Controls>
        {!isLevel && <BootstrapNote firstDate={best.date} end={await queryBootstrapEnd(view)} />}
        <RankingsFigure teams={teams} when={when} />
      </div>
      <Section
        title="Where the strength comes from"
        lede="An average team is at 50%. The parts are percentage points, and add up to the distance from there."
      >
        <RankingsTable teams={teams} when={when} />
      </Section>
    </>
  );
});
