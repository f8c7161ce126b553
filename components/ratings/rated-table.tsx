import { BoardTable, ShadeKey } from "#components/board/board-table.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import type { ShownRow } from "#components/table/table-view.tsx";
import { pageOf, type RatedBoard, type Standing } from "#lib/boards/board.ts";
import type { Metric } from "#lib/boards/metric.ts";
import type { ValuedRow } from "#lib/boards/rows.ts";
import { formatCount, upperFirst } from "#lib/format/format.ts";
import { ShiftCoverage } from "./shift-coverage.tsx";

export const RATED_PAGE_SIZE = 25;

export const playerDetail = ({ teams, position }: Pick<ValuedRow, "teams" | "position">) =>
  [teams.join("/"), position].filter(Boolean).join("\u00a0·\u00a0");

interface Props<Row> {
  board: RatedBoard<Row>;
  /** What a row is: `skater`, `line`. */
  noun: string;
  /** Which games and rows these are, as a sentence. */
  scope: string;
  columns: Metric[];
  page: number;
  /** The metrics that have their 95% margin written beside them. */
  margins?: string[];
  hrefOf(row: Row): string;
  linksOf?(row: Row): ShownRow["links"];
  csvHref: string;
}

/** A leaderboard of skaters' ratings, or of lines. */
export function RatedTable<Row extends ValuedRow>({
  board,
  noun,
  scope,
  columns,
  page,
  ...table
}: Props<Row>) {
  const { recorded, estimated, none } = board.coverage;
  if (recorded + estimated === 0) {
    return (
      <EmptyState title="None of these games has shifts">
        {none > 0
          ? `Without knowing who was on the ice, ${formatCount(none, "game")} must be left out.`
          : "No such games are loaded."}
      </EmptyState>
    );
  }
  if (board.ranked.length === 0)
    return <EmptyState title={`No ${noun} matches these filters`}>{scope}</EmptyState>;

  const shaded = columns.filter(({ format }) => format !== "integer");
  const shown = pageOf(board, shaded, { page, limit: RATED_PAGE_SIZE });
  const sortedBy = columns.find(({ id }) => id === board.sort);
  return (
    <div>
      <p className="mb-3 text-sm text-muted" aria-live="polite">
        {scope} {sortedBy && `${sortedBy.label}: ${sortedBy.definition}`}{" "}
        {table.margins && "± is the 95% margin."}
      </p>
      <BoardTable<Row & Standing>
        {...table}
        {...shown}
        label={`Leaderboard of ${noun}s`}
        heading={upperFirst(noun)}
        columns={columns}
        shaded={shaded}
        sortedBy={board}
        detailOf={playerDetail}
      />
      <div className="mt-4 space-y-3">
        <ShadeKey among={formatCount(board.ranked.length, noun)} />
        <ShiftCoverage coverage={board.coverage} />
      </div>
    </div>
  );
}
