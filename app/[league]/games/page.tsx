import { flatRollup, groups } from "d3-array";
import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { Controls } from "#components/controls/controls.tsx";
import { SeasonSelect, TeamSelect } from "#components/controls/hockey-selects.tsx";
import { UrlInput } from "#components/controls/url-input.tsx";
import { Calendar } from "#components/games/calendar.tsx";
import { FixtureCards } from "#components/games/fixture-card.tsx";
import { GameCards } from "#components/games/game-card.tsx";
import { dayHref } from "#components/layout/addresses.ts";
import { Link } from "#components/layout/link.tsx";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Section } from "#components/layout/section.tsx";
import { DEFAULT_FILTERS, filterParams, type GameFilters } from "#lib/boards/filters.ts";
import { fullTeamName, teamNames } from "#lib/db/directory/names.ts";
import { querySchedule, queryScheduledSeasons, querySeasonOn } from "#lib/db/fixtures/queries.ts";
import { queryGamePage } from "#lib/db/games/game-list.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { formatCount, formatDate } from "#lib/format/format.ts";
import type { Fixture, SeasonSchedule } from "#lib/hockey/fixture.ts";
import type { Team } from "#lib/hockey/game.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { queryNextGames, withChances } from "#lib/site/next-games.ts";
import { findUpsets } from "#lib/site/upsets.ts";

export const generateMetadata = leagueTitle(
  "Games",
  "Every score beside the score that the chances deserved, and the odds of the games to come.",
);

/** A quiet day is followed by the days before it, until the page has this many games. */
const FEWEST_GAMES = 8;
/** More than a team plays in a season. */
const MOST_GAMES = 150;
/** Of a team's games to come. The rest are folded away. */
const NEXT_SHOWN = 3;

const DAY_HEADING = "mb-3 font-serif text-lg font-semibold";

function unplayedIn({ games, undecided }: SeasonSchedule): Fixture[] {
  return [...games.filter(({ result }) => !result), ...undecided];
}

async function listGames(view: LeagueView, chosen: Partial<GameFilters>) {
  const filters = { ...DEFAULT_FILTERS, ...chosen, type: "all" } as const;
  const hasGames = view.snapshot.seasons.some(({ season }) => season === chosen.season);
  const summaries = hasGames
    ? (await queryGamePage(view, filters, { offset: 0, limit: MOST_GAMES })).summaries
    : [];
  const download = hasGames && (
    <p className="mt-4 text-right text-xs">
      <a href={`/api/v1/${view.league.id}/games?${filterParams(chosen)}&format=csv`} className="text-button">
        Download CSV
      </a>
    </p>
  );
  return { summaries, upsets: await findUpsets(view, summaries), download };
}

/** A team's season, latest first, back from any day asked for. */
async function teamSeason(
  view: LeagueView,
  schedule: SeasonSchedule,
  { id, abbrev: team }: Team,
  to: string | undefined,
) {
  const own = ({ home, away }: Fixture) => home?.id === id || away?.id === id;
  const { summaries, upsets, download } = await listGames(view, { season: schedule.season, team, to });
  const played = schedule.games.some((game) => game.result && own(game)) ? summaries : [];
  const toCome = await withChances(
    view,
    unplayedIn(schedule).filter((game) => own(game) && (!to || game.date <= to)),
  );
  return (
    <>
      {to && (
        <Note>
          {[...played, ...toCome].some(({ date }) => date === to)
            ? `${team}'s game on ${formatDate(to)}, and the season before it.`
            : `${team} has no game loaded for ${formatDate(to)}${played.length + toCome.length > 0 ? ", so these are the games before it" : " or earlier that season"}.`}
        </Note>
      )}
      {toCome.length > 0 && (
        <Section title="Still to play">
          <FixtureCards league={view.league.id} games={toCome.slice(0, NEXT_SHOWN)} />
          {toCome.length > NEXT_SHOWN && (
            <details open={Boolean(to) || played.length === 0}>
              <summary className="disclosure mb-3 text-sm">
                {formatCount(toCome.length - NEXT_SHOWN, "later game")}
              </summary>
              <FixtureCards league={view.league.id} games={toCome.slice(NEXT_SHOWN)} />
            </details>
          )}
        </Section>
      )}
      {groups(played, ({ date }) => formatDate(date, "month")).map(([month, games]) => (
        <Section key={month} title={month}>
          <GameCards league={view.league.id} games={games} upsets={upsets} among={summaries} />
        </Section>
      ))}
      {download}
    </>
  );
}

/** Settles on the day asked for or, if it had no games, the last one before it that did. */
async function oneDay(view: LeagueView, schedule: SeasonSchedule, asked: string | undefined) {
  const { league, snapshot } = view;
  const { season, games, undecided } = schedule;
  const days = flatRollup(
    [...games, ...undecided],
    ({ length }) => length,
    ({ date }) => date,
  )
    .map(([date, games]) => ({ date, games }))
    .sort((a, b) => a.date.localeCompare(b.date));
  const at = Math.max(
    0,
    days.findLastIndex(({ date }) => date <= (asked ?? snapshot.lastGameDate)),
  );
  const { date } = days[at];
  let from = at;
  for (let games = days[at].games; games < FEWEST_GAMES && from > 0; games += days[from].games) from--;
  const { summaries, upsets, download } = await listGames(view, { season, from: days[from].date, to: date });
  const toPlay = await withChances(
    view,
    unplayedIn(schedule).filter((game) => game.date === date),
  );
  const next =
    date === snapshot.lastGameDate ? (await queryNextGames(view)).filter((game) => game.date > date) : [];
  const [thatDay, earlier] = [true, false].map((same) =>
    summaries.filter((game) => (game.date === date) === same),
  );

  const before = snapshot.seasons.findLast((each) => each.season < season)?.lastDate;
  const following = (await queryScheduledSeasons(view)).find((each) => each > season);
  const after = following === undefined ? undefined : (await querySchedule(view, following)).games[0].date;
  const edge = (day?: string) => (day ? [{ date: day, games: 1 }] : []);
  const reachable = [...edge(before), ...days, ...edge(after)];
  const hrefOf = (day: string) => dayHref(league.id, day);
  const steps = [
    { label: "‹ Previous day", day: reachable.findLast((day) => day.date < date) },
    { label: "Next day ›", day: reachable.find((day) => day.date > date) },
  ];
  const body = (
    <div className="grid grid-cols-1 gap-x-12 gap-y-10 border-t border-ink pt-4 lg:grid-cols-[1fr_20rem]">
      <div className="min-w-0">
        <div className="mb-5 flex gap-2">
          {steps.map(
            ({ label, day }) =>
              day && (
                <Link key={label} href={hrefOf(day.date)} className="button">
                  {label}
                </Link>
              ),
          )}
        </div>
        <div className="space-y-8">
          {asked && asked !== date && (
            <Note>
              No games are loaded for {formatDate(asked)}, so this is {formatDate(date)}.
            </Note>
          )}
          <section className="space-y-3">
            <h2 className={DAY_HEADING}>{formatDate(date, "weekday")}</h2>
            {thatDay.length > 0 && (
              <GameCards league={league.id} games={thatDay.toReversed()} upsets={upsets} among={summaries} />
            )}
            {toPlay.length > 0 && <FixtureCards league={league.id} games={toPlay} />}
          </section>
          {next.length > 0 && (
            <section>
              <h2 className={DAY_HEADING}>Next games</h2>
              <FixtureCards league={league.id} games={next} />
            </section>
          )}
          {earlier.length > 0 && (
            <section>
              <h2 className={DAY_HEADING}>The days before</h2>
              <GameCards league={league.id} games={earlier} upsets={upsets} among={summaries} />
            </section>
          )}
        </div>
        {download}
      </div>
      <Calendar date={date} days={reachable} hrefOf={hrefOf} />
    </div>
  );
  return { date, body };
}

export default leaguePage(async ({ view, league, query, read }) => {
  const asked = read.day("date");
  read.refuse("to", "does not apply here, where the Date box chooses the day");
  const seasons = await queryScheduledSeasons(view);
  const usual = await querySeasonOn(view, asked ?? view.snapshot.lastGameDate);
  const season = asked ? usual : read.season(seasons, usual);
  const schedule = await querySchedule(view, season);
  const franchise = (await teamNames(view)).find(query.team ?? "")?.franchise ?? query.team?.toUpperCase();
  const team = schedule.teams.find((each) => each.franchise === franchise);
  if (!team) read.refuse("team", `is not a team that played in ${seasonLabel(season)}`);
  const teams = schedule.teams
    .map((each) => ({ abbrev: each.abbrev, name: fullTeamName(each) }))
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
  const { date, body } = team
    ? { date: undefined, body: await teamSeason(view, schedule, team, asked) }
    : await oneDay(view, schedule, asked);
  return (
    <>
      <PageHeader
        title={`${league.name} games`}
        lede="The score, and each side's expected goals. A game to come shows each side's chance of winning."
      >
        <Controls>
          <SeasonSelect seasons={seasons} value={season} clears={["date"]} />
          <TeamSelect teams={teams} value={team?.abbrev} />
          <UrlInput type="date" name="date" label="Date" value={asked ?? date ?? ""} clears={["season"]} />
        </Controls>
      </PageHeader>
      {body}
    </>
  );
});
