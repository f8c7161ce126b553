import { groups } from "d3-array";
import { z } from "zod";
import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { seasonsOf } from "#app/_shared/query.ts";
import { Controls } from "#components/controls/controls.tsx";
import { SeasonSelect, TeamSelect } from "#components/controls/hockey-selects.tsx";
import { UrlInput } from "#components/controls/url-input.tsx";
import { Calendar } from "#components/games/calendar.tsx";
import { GameCards } from "#components/games/game-card.tsx";
import { Link } from "#components/layout/link.tsx";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Section } from "#components/layout/section.tsx";
import { DEFAULT_FILTERS, filterParams, type GameFilters } from "#lib/boards/filters.ts";
import { dateParam } from "#lib/boards/params.ts";
import { teamsIn } from "#lib/db/boards/board.ts";
import { teamNames } from "#lib/db/directory/names.ts";
import { queryGameDays } from "#lib/db/games/game-days.ts";
import { queryGamePage } from "#lib/db/games/game-list.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { formatDate } from "#lib/format/format.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { findUpsets } from "#lib/site/upsets.ts";

export const generateMetadata = leagueTitle(
  "Games",
  "Every score, beside the score that the chances deserved.",
);

/** A quiet day is followed by the days before it, until the page has this many games. */
const FEWEST_GAMES = 8;
/** More than a team plays in a season. */
const MOST_GAMES = 150;

async function listGames(view: LeagueView, chosen: Partial<GameFilters>) {
  const filters = { ...DEFAULT_FILTERS, ...chosen, type: "all" } as const;
  const { summaries } = await queryGamePage(view, filters, { offset: 0, limit: MOST_GAMES });
  const download = (
    <p className="mt-4 text-right text-xs">
      <a href={`/api/v1/${view.league.id}/games?${filterParams(chosen)}&format=csv`} className="text-button">
        Download CSV
      </a>
    </p>
  );
  return { summaries, upsets: await findUpsets(view, summaries), download };
}

/** A team's season, latest first, back from any day asked for. */
async function teamSeason(view: LeagueView, season: Season, team: string, to: string | undefined) {
  const { summaries, upsets, download } = await listGames(view, { season, team, to });
  return (
    <>
      {to && (
        <Note>
          {summaries.some(({ date }) => date === to)
            ? `${team}'s game on ${formatDate(to)}, and the season before it.`
            : `${team} has no game loaded for ${formatDate(to)}${summaries.length > 0 ? ", so these are the games before it" : " or earlier that season"}.`}
        </Note>
      )}
      {groups(summaries, ({ date }) => formatDate(date, "month")).map(([month, games]) => (
        <Section key={month} title={month}>
          <GameCards league={view.league.id} games={games} upsets={upsets} among={summaries} />
        </Section>
      ))}
      {download}
    </>
  );
}

/** Settles on the day asked for or, if it had no games, the last one before it that did. */
async function oneDay(view: LeagueView, season: Season, asked: string | undefined) {
  const { league, snapshot } = view;
  const days = await queryGameDays(view, season);
  const at = Math.max(
    0,
    days.findLastIndex(({ date }) => !asked || date <= asked),
  );
  const { date } = days[at];
  let from = at;
  for (let games = days[at].games; games < FEWEST_GAMES && from > 0; games += days[from].games) from--;
  const { summaries, upsets, download } = await listGames(view, { season, from: days[from].date, to: date });

  const before = snapshot.seasons.findLast((each) => each.season < season)?.lastDate;
  const after = snapshot.seasons.find((each) => each.season > season)?.firstDate;
  const edge = (day?: string) => (day ? [{ date: day, games: 1 }] : []);
  const reachable = [...edge(before), ...days, ...edge(after)];
  const hrefOf = (day: string) => `/${league.id}/games?date=${day}`;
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
          {groups(summaries, (game) => game.date === date).map(([thatDay, games]) => (
            <section key={String(thatDay)}>
              <h2 className="mb-3 font-serif text-lg font-semibold">
                {thatDay ? formatDate(date, "weekday") : "The days before"}
              </h2>
              <GameCards
                league={league.id}
                games={thatDay ? games.toReversed() : games}
                upsets={upsets}
                among={summaries}
              />
            </section>
          ))}
        </div>
        {download}
      </div>
      <Calendar date={date} days={reachable} hrefOf={hrefOf} />
    </div>
  );
  return { date, body };
}

export default leaguePage(async ({ view, league, query, read }) => {
  const published = view.snapshot.seasons;
  const { date: asked } = read.filters(z.object({ date: dateParam.optional() }));
  const season = asked
    ? (published.findLast(({ firstDate }) => firstDate <= asked) ?? published[0]).season
    : read.season(seasonsOf(view.snapshot));
  const names = await teamNames(view);
  const franchise = names.find(query.team ?? "")?.franchise;
  const team = names.all.find((each) => each.season === season && each.franchise === franchise)?.abbrev;
  if (!team) read.refuse("team", `is not a team that played in ${seasonLabel(season)}`);
  const teams = await teamsIn(view, { season, through: season });
  const { date, body } = team
    ? { date: undefined, body: await teamSeason(view, season, team, asked) }
    : await oneDay(view, season, asked);
  return (
    <>
      <PageHeader
        title={`${league.name} games`}
        lede="The score, and each side's expected goals. Open a game to see who deserved it."
      >
        <Controls>
          <SeasonSelect seasons={seasonsOf(view.snapshot)} value={season} clears={["date"]} />
          <TeamSelect teams={teams} value={team} />
          <UrlInput
            type="date"
            name="date"
            label="Date"
            value={asked ?? date ?? ""}
            min="1900-01-01"
            clears={["season"]}
          />
        </Controls>
      </PageHeader>
      {body}
    </>
  );
});
