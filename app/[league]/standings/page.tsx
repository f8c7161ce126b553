import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { AsItStood } from "#components/controls/as-it-stood.tsx";
import { Controls } from "#components/controls/controls.tsx";
import { SeasonSelect } from "#components/controls/hockey-selects.tsx";
import { UrlChips } from "#components/controls/url-chips.tsx";
import { teamHref } from "#components/layout/addresses.ts";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { playoffColumns, recordColumns } from "#components/standings/columns.ts";
import { StandingsTable } from "#components/standings/standings-table.tsx";
import { filterParams } from "#lib/boards/filters.ts";
import { teamNames } from "#lib/db/directory/names.ts";
import { queryScheduledSeasons, querySeasonOn } from "#lib/db/fixtures/queries.ts";
import { queryStandings } from "#lib/db/fixtures/standings.ts";
import { queryOdds } from "#lib/db/odds/queries.ts";
import { formatDate } from "#lib/format/format.ts";
import type { Team } from "#lib/hockey/game.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { GROUPINGS, type Grouping, groupingsOf, groupStandings } from "#lib/hockey/standings/groupings.ts";
import { isRegularSeasonOver } from "#lib/hockey/standings/progress.ts";
import {
  caveatsOf,
  describePoints,
  describeQualifying,
  describeTieBreaks,
} from "#lib/hockey/standings/words.ts";
import { describeTopOfTable } from "#lib/site/season-story.ts";

export const generateMetadata = leagueTitle(
  "Standings",
  "The table by wild card, division, conference and league.",
);

const GROUPING_LABELS: Record<Grouping, string> = {
  "wild-card": "Wild card",
  division: "Division",
  conference: "Conference",
  league: "League",
};

export default leaguePage(async ({ view, league, read }) => {
  const to = read.day("to");
  const seasons = await queryScheduledSeasons(view);
  const season = read.season(seasons, await querySeasonOn(view, to ?? view.snapshot.lastGameDate));
  const { schedule, date, rows } = await queryStandings(view, season, to);
  const { format } = schedule;
  const groupings = groupingsOf(rows);
  // A choice that this season lacks, such as the wild card in 2020-21, is kept for the seasons that have it.
  const asked = read.choice("by", GROUPINGS, groupings[0]);
  const grouping = groupings.includes(asked) ? asked : groupings[0];
  const isOver = isRegularSeasonOver(schedule);
  const hasPlaces = rows.some(({ playoffPlace }) => playoffPlace);
  const odds = isOver ? undefined : await queryOdds(view, season, to);
  const columns = [...recordColumns(league, format), ...(hasPlaces ? playoffColumns(isOver, odds) : [])];

  const chosen = filterParams({ season, to });
  const names = await teamNames(view);
  const hrefOf = ({ abbrev }: Team) =>
    names.find(abbrev) ? teamHref(league.id, abbrev, date ? chosen : "") : null;
  return (
    <>
      <PageHeader
        eyebrow={`${league.name} standings ${seasonLabel(season)}${date ? ` · Games to ${formatDate(date)}` : ""}`}
        title={describeTopOfTable(rows, isOver)}
        lede={describePoints(league)}
      >
        <Controls>
          <SeasonSelect seasons={seasons} value={season} clears={["to"]} />
          <AsItStood to={to} clears={["season"]} />
          {groupings.length > 1 && (
            <UrlChips
              name="by"
              label="Group teams by"
              value={grouping}
              options={groupings.map((value) => ({ value, label: GROUPING_LABELS[value] }))}
            />
          )}
        </Controls>
      </PageHeader>
      <div className="space-y-8">
        {format?.note && <Note>{format.note}</Note>}
        {caveatsOf({ schedule, date, rows }).map((caveat) => (
          <Note key={caveat} tone="warn">
            {caveat}
          </Note>
        ))}
        {groupStandings(rows, grouping).map(({ conference, blocks }) => (
          <section key={conference}>
            {conference && (
              <h2 className="font-serif text-xl font-semibold tracking-tight">{conference} Conference</h2>
            )}
            <StandingsTable
              label={`${conference ?? league.name} standings`}
              blocks={blocks}
              columns={columns}
              hrefOf={hrefOf}
            />
          </section>
        ))}
        <div className="relative space-y-1.5 text-xs text-muted">
          {format && hasPlaces && (
            <p>
              <span className="text-accent">•</span> In a playoff place. {describeQualifying(format)}
            </p>
          )}
          <p>{describeTieBreaks(format)}</p>
          <div className="flex items-start justify-between gap-6">
            <details className="grow">
              <summary className="disclosure">What the columns mean</summary>
              <dl className="mt-2 columns-xs gap-10">
                {columns.map(({ label, definition }) => (
                  <div key={label} className="break-inside-avoid pb-2.5">
                    <dt className="font-semibold text-ink">{label}</dt>
                    <dd>{definition}</dd>
                  </div>
                ))}
              </dl>
            </details>
            <a href={`/api/v1/${league.id}/standings?${chosen}&format=csv`} className="text-button shrink-0">
              Download CSV
            </a>
          </div>
        </div>
      </div>
    </>
  );
});
