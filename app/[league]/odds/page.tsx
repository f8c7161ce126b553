import { groups, sort } from "d3-array";
import { leagueTitle } from "#app/_shared/league-page.tsx";
import { oddsPage } from "#app/_shared/odds-page.tsx";
import { Link } from "#components/layout/link.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { RaceFigure, TitleFigure } from "#components/odds/course-figures.tsx";
import { OddsTable } from "#components/odds/odds-table.tsx";
import { describeFavourite, describeRace, whyPointsAlone } from "#components/odds/words.ts";
import { RUNS } from "#lib/forecasts/season/draws.ts";
import { formatDate, formatNumber } from "#lib/format/format.ts";
import { addDays } from "#lib/hockey/days.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { divisionOf } from "#lib/hockey/standings/format.ts";

export const generateMetadata = leagueTitle(
  "Playoff odds",
  "Projected points, and each team's chances of the playoffs and the title.",
);

const slug = (name: string) => name.toLowerCase().replace(/\W+/g, "-");

export default oddsPage({ name: "Playoff odds" }, async ({ league, schedule, day, clubs, ...context }) => {
  const history = context.history.filter(({ date }) => date <= day.date);
  const { format, season } = schedule;
  const hasPlayoffs = day.series.length > 0;
  const divisions = new Map(schedule.teams.map((team) => [team.id, format && divisionOf(format, team)]));
  const teamsBy = (nameOf: (teamId: number) => string | null | undefined) =>
    sort(
      groups(day.teams, ({ teamId }) => nameOf(teamId) ?? league.name),
      ([name]) => name,
    );
  const tables = teamsBy((teamId) => divisions.get(teamId)?.conference ?? divisions.get(teamId)?.name);
  const races = teamsBy((teamId) => divisions.get(teamId)?.name);
  const race = describeRace(day, history, clubs);
  const table = new URLSearchParams({ season: seasonLabel(season), to: day.date, format: "csv" });
  return {
    title: describeFavourite(day, clubs),
    lede: hasPlayoffs
      ? race || `From ${formatNumber(RUNS)} simulations of the games to come.`
      : `${whyPointsAlone(schedule)} So there are projected points, and no playoff odds.`,
    body: (
      <>
        <div className="space-y-10">
          {tables.map(([name, teams]) => (
            <section key={name}>
              {tables.length > 1 && (
                <h2 className="font-serif text-xl font-semibold tracking-tight">
                  {name} {divisions.get(teams[0].teamId)?.conference ? "Conference" : "Division"}
                </h2>
              )}
              <OddsTable
                id={slug(name)}
                label={`${name} odds, ${formatDate(day.date)}`}
                teams={teams}
                rounds={(hasPlayoffs && format?.playoffs?.rounds) || []}
                clubs={clubs}
                weekAgo={history.findLast(({ date }) => date <= addDays(day.date, -7))}
              />
            </section>
          ))}
          <p className="max-w-3xl text-sm text-muted">
            Each night we play the rest of the season {formatNumber(RUNS)} times, and count how often each
            thing happens. See{" "}
            <Link href={`/${league.id}/methods/game-odds#the-season`} className="link">
              how
            </Link>
            , check{" "}
            <Link href={`/${league.id}/validation/forecasts#playoff-odds`} className="link">
              how past odds turned out
            </Link>
            , or{" "}
            <a href={`/api/v1/${league.id}/odds?${table}`} className="link">
              download every day
            </a>
            .
          </p>
        </div>
        {history.length > 1 && (
          <Section id="course" title="How the odds moved">
            <Columns>
              {races.map(([name, teams]) => (
                <RaceFigure
                  key={name}
                  id={`race-${slug(name)}`}
                  name={name}
                  teamIds={teams.map(({ teamId }) => teamId)}
                  history={history}
                  clubs={clubs}
                />
              ))}
              {hasPlayoffs && races.length % 2 === 1 && <TitleFigure history={history} clubs={clubs} />}
            </Columns>
            {hasPlayoffs && races.length % 2 === 0 && <TitleFigure history={history} clubs={clubs} />}
          </Section>
        )}
      </>
    ),
  };
});
