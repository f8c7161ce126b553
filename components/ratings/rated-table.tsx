import { ShadeKey } from "#components/board/leaderboard.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { columnOf } from "#components/table/columns.ts";
import { ServerTable } from "#components/table/server-table.tsx";
import { formatCount, formatNumber } from "#lib/metrics/format.ts";
import type { Metric } from "#lib/metrics/metric.ts";
import { pageOf, type RankedBoard, type RatedRow } from "#lib/metrics/ratings/board.ts";
import { intervalOf } from "./margin.ts";
import { ShiftCoverage } from "./shift-coverage.tsx";

const PAGE_SIZE = 25;

interface Props {
  board: RankedBoard;
  /** What a row is: `skater`, `line`. */
  noun: string;
  /** Which games and rows these are, as a sentence. */
  scope: string;
  columns: Metric[];
  page: number;
  /** The metrics that have their 95% margin written beside them. */
  margins?: string[];
  hrefOf(row: RatedRow): string;
  csvHref: string;
}

/** A leaderboard of skaters' ratings, or of lines. */
export function RatedTable({ board, noun, scope, columns, page, margins, hrefOf, csvHref }: Props) {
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
  const { rows, paging } = pageOf(board, shaded, page, PAGE_SIZE);
  const sortedBy = columns.find(({ id }) => id === board.sort);
  const cellsOf = (row: RatedRow) =>
    columns.flatMap(({ id }) => {
      const interval = margins?.includes(id) && intervalOf(row, id);
      return [
        [id, row.values[id]],
        ...(interval
          ? [[`${id}Margin`, `±${formatNumber(interval.high - interval.value, "decimal2")}`]]
          : []),
      ];
    });
  return (
    <div>
      <p className="mb-3 text-sm text-muted" aria-live="polite">
        {scope} {sortedBy && `${sortedBy.label}: ${sortedBy.definition}`} {margins && "± is the 95% margin."}
      </p>
      <ServerTable
        label={`Leaderboard of ${noun}s`}
        columns={[
          { id: "name", label: noun[0].toUpperCase() + noun.slice(1), href: "{href}", detail: "detail" },
          ...columns.map((metric) => ({ ...columnOf(metric), detail: `${metric.id}Margin` })),
        ]}
        rows={rows.map((row) => ({
          key: row.key,
          rank: row.rank,
          percentiles: row.percentiles,
          cells: {
            ...Object.fromEntries(cellsOf(row)),
            name: row.name,
            href: hrefOf(row),
            detail: [row.teams.join("/"), row.position].filter(Boolean).join("\u00a0·\u00a0"),
          },
        }))}
        sort={{ id: board.sort, desc: board.order === "desc" }}
        paging={paging}
        csvHref={csvHref}
      />
      <div className="mt-4 space-y-3">
        <ShadeKey among={formatCount(paging.total, noun)} />
        <ShiftCoverage coverage={board.coverage} />
      </div>
    </div>
  );
}
