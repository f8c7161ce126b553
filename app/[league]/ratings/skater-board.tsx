import { csvHrefOf } from "#app/_shared/csv-href.ts";
import type { PageContext } from "#app/_shared/league-page.tsx";
import { readRatedSeason } from "#app/_shared/rated-season.tsx";
import { readTeam } from "#app/_shared/read-team.ts";
import { noteSort } from "#app/_shared/scope-notices.ts";
import { describeLeader } from "#components/board/board-words.ts";
import { Controls } from "#components/controls/controls.tsx";
import { optionsOf } from "#components/controls/hockey-selects.tsx";
import { UrlSelect } from "#components/controls/url-select.tsx";
import { RatedTable } from "#components/ratings/rated-table.tsx";
import { TeamAndMinutes } from "#components/ratings/team-and-minutes.tsx";
import { type MetricId, skaterFormulas } from "#lib/boards/catalogue.ts";
import { ratingFilters } from "#lib/boards/filters.ts";
import type { ValuedRow } from "#lib/boards/rows.ts";
import { describeGames, POSITION_LABELS } from "#lib/boards/scope-words.ts";
import { playerNames } from "#lib/db/directory/names.ts";
import { queryRatingBoard } from "#lib/db/ratings/queries.ts";
import { formatDate } from "#lib/format/format.ts";

export interface RatingColumns {
  /** The board opens sorted by the first that has a good end. */
  columns: MetricId[];
  margins?: MetricId[];
}

export function SpanSelect({ value }: { value: string }) {
  const options = optionsOf({ 1: "One season", 3: "Three seasons" });
  return <UrlSelect name="span" label="Over" value={value} options={options} clears={["minToi"]} />;
}

/** The filters, table and rows that the pages of skaters' ratings share. Null until a season is rated. */
export async function loadSkaterBoard(context: PageContext, { columns: ids, margins }: RatingColumns) {
  const { view, league, read } = context;
  const filters = read.filters(ratingFilters);
  const chosen = await readRatedSeason(context, filters);
  if (!chosen) return null;
  const { rated, head, to, hrefOf } = chosen;
  const { season, date } = head;
  const { span, position } = filters;
  const { teams, team } = await readTeam(context, filters.team, head.summary.spans[span].seasons);
  const columns = skaterFormulas(league, ids).map(({ metric }) => metric);
  const usualSort = columns.find(({ good, format }) => good === "high" && format !== "integer")?.id;
  const board = await queryRatingBoard(view, rated, head, { ...filters, team }, usualSort);
  noteSort(read, filters, board);
  const players = await playerNames(view);

  read.describe({ season, games: describeGames({ season: board.seasons, type: "regular", to: to && date }) });
  const scope = `${describeGames({ season: board.seasons, type: "regular", position, team: team && `played for ${team}`, minToi: board.minToi })}. Ratings as of ${formatDate(date)}.`;
  return {
    head,
    to,
    scope,
    answer: describeLeader({
      subject: "skaters",
      rows: board.ranked.map(({ rank, row }) => ({ ...row, rank })),
      columns,
      filters: board,
    }),
    points: {
      rows: board.ranked.map(({ row }) => ({ ...row, name: players.get(row.id)?.distinctName ?? row.name })),
      hrefOf,
      tagOf: (row: ValuedRow) => players.get(row.id)?.lastName ?? row.name,
    },
    controls: (
      <Controls>
        {chosen.controls}
        <SpanSelect value={span} />
        <UrlSelect
          name="position"
          label="Position"
          value={position ?? ""}
          options={optionsOf({ "": "All skaters", F: POSITION_LABELS.F, D: POSITION_LABELS.D })}
        />
        <TeamAndMinutes teams={teams} team={team} minToi={board.minToi} />
      </Controls>
    ),
    table: (
      <RatedTable
        board={board}
        noun="skater"
        scope={scope}
        columns={columns}
        page={filters.page}
        margins={margins}
        hrefOf={hrefOf}
        csvHref={csvHrefOf(`/${league.id}/ratings`, season, board, { to, span, position, team })}
      />
    ),
  };
}
