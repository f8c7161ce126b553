// What the pages of season odds share: choosing a day, and saying why it has no odds.

import type { ReactNode } from "react";
import { BootstrapNote } from "#components/board/bootstrap-note.tsx";
import { AsItStood } from "#components/controls/as-it-stood.tsx";
import { Controls } from "#components/controls/controls.tsx";
import { SeasonSelect } from "#components/controls/hockey-selects.tsx";
import { UrlChips } from "#components/controls/url-chips.tsx";
import { teamHref } from "#components/layout/addresses.ts";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import type { Clubs } from "#components/odds/clubs.ts";
import { filterParams } from "#lib/boards/filters.ts";
import { fullTeamName, teamNames } from "#lib/db/directory/names.ts";
import { querySchedule } from "#lib/db/fixtures/queries.ts";
import { queryOdds, queryOddsHistory, queryOddsSeasons } from "#lib/db/odds/queries.ts";
import { queryBootstrapEnd } from "#lib/db/snapshots/bootstrap.ts";
import { dayAtShare, type OddsHistory } from "#lib/forecasts/season/history.ts";
import type { DayOdds } from "#lib/forecasts/season/odds.ts";
import { formatDate } from "#lib/format/format.ts";
import type { SeasonSchedule } from "#lib/hockey/fixture.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { leaguePage, type PageContext } from "./league-page.tsx";

interface OddsContext extends PageContext {
  schedule: SeasonSchedule;
  day: DayOdds;
  /** The whole season so far, with any days after `day`. */
  history: OddsHistory;
  clubs: Clubs;
}

interface Options {
  name: string;
  /** Once the regular season is over, the page opens on its halfway day. */
  needsGamesLeft?: boolean;
  /** It opens on the last season played, and not on one that is only scheduled. */
  needsGamesPlayed?: boolean;
}

function milestonesOf(history: OddsHistory, { needsGamesLeft }: Options) {
  const shares: [number, string][] = needsGamesLeft
    ? [
        [0.25, "A quarter in"],
        [0.5, "Halfway"],
        [0.75, "Three quarters"],
      ]
    : [
        [0, "Start"],
        [0.5, "Halfway"],
        [1, "Playoffs"],
      ];
  const days = shares.flatMap(([share, label]) => {
    const date = dayAtShare(history, share)?.date;
    return date ? [[date, label] as const] : [];
  });
  return [...new Map(days)].map(([value, label]) => ({ value, label }));
}

/** Makes a page of one day's odds, which takes `season` and `to`. */
export function oddsPage(
  options: Options,
  render: (context: OddsContext) => Promise<{ title: string; lede: string; body: ReactNode }>,
) {
  return leaguePage(async (context) => {
    const { view, league, read } = context;
    const to = read.day("to");
    const seasons = await queryOddsSeasons(view);
    if (seasons.length === 0) return <NotSimulated league={league.name} title={options.name} />;
    const usual = seasons.findLast(({ first, last }) =>
      to ? first <= to : first < last || !options.needsGamesPlayed,
    );
    const season = read.season(
      seasons.map((one) => one.season),
      (usual ?? seasons[0]).season,
    );
    const history = await queryOddsHistory(view, season);
    const eve = history[0].date;
    if (to && to < eve)
      read.refuse("to", `is before the odds of ${seasonLabel(season)} begin, on ${formatDate(eve)}`);
    const asked = to && to >= eve ? to : undefined;
    const halfway =
      options.needsGamesLeft && dayAtShare(history, 1) ? dayAtShare(history, 0.5)?.date : undefined;
    const day = (await queryOdds(view, season, asked ?? halfway)) as DayOdds;

    const schedule = await querySchedule(view, season);
    // A corrected schedule can drop a team before the season is simulated again.
    if (day.teams.some(({ teamId }) => !schedule.teams.some(({ id }) => id === teamId)))
      return <NotSimulated league={league.name} title={options.name} />;
    const names = await teamNames(view);
    const chosen = filterParams({
      season,
      ...(day.date < history[history.length - 1].date && { to: day.date }),
    });
    const clubs: Clubs = Object.fromEntries(
      schedule.teams.map((team) => {
        const href = names.find(team.abbrev)
          ? teamHref(league.id, team.abbrev, day.date > eve ? chosen : "")
          : undefined;
        return [team.id, { name: team.name || team.place, fullName: fullTeamName(team), href }];
      }),
    );
    const { title, lede, body } = await render({ ...context, schedule, day, history, clubs });
    const when = day.date === eve ? "Before opening night" : `Games to ${formatDate(day.date)}`;
    const milestones = milestonesOf(history, options);
    const isBehind =
      !asked &&
      !halfway &&
      view.snapshot.seasons.some((one) => one.season === season && one.lastDate > day.date);
    read.describe({ to: day.date });
    return (
      <>
        <PageHeader
          eyebrow={`${options.name} · ${league.name} ${seasonLabel(season)} · ${when}`}
          title={title}
          lede={lede}
        >
          <Controls>
            <SeasonSelect seasons={seasons.map((one) => one.season)} value={season} clears={["to"]} />
            <AsItStood to={asked} clears={["season"]} />
            {milestones.length > 1 && (
              <UrlChips
                name="to"
                label="Go to"
                value={asked ?? halfway ?? ""}
                options={[...milestones, ...(halfway ? [] : [{ value: "", label: "Latest" }])]}
                keeps={{ season: seasonLabel(season) }}
              />
            )}
          </Controls>
        </PageHeader>
        <div className="mb-6 space-y-2 empty:hidden">
          {isBehind && <Note title="Newer games are not in these odds yet.">They are being simulated.</Note>}
          {schedule.format?.note && <Note>{schedule.format.note}</Note>}
          {day.date > eve && <BootstrapNote firstDate={day.date} end={await queryBootstrapEnd(view)} />}
          {day.unscheduled > 0 && (
            <Note tone="warn" title="Part of the schedule is not loaded.">
              In its place, each team plays the rest of its games against an average opponent.
            </Note>
          )}
        </div>
        {body}
      </>
    );
  });
}

function NotSimulated({ league, title }: { league: string; title: string }) {
  return (
    <>
      <PageHeader eyebrow={league} title={title} />
      <EmptyState title="Not simulated yet">
        The seasons are simulated after their games are published. Try again in a few minutes; the{" "}
        <a href="/status" className="link">
          status page
        </a>{" "}
        shows how far that has come.
      </EmptyState>
    </>
  );
}
