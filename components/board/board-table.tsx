import type { ComponentProps } from "react";
import { marginOf } from "#components/ratings/margin.ts";
import { columnOf } from "#components/table/columns.ts";
import { ServerTable } from "#components/table/server-table.tsx";
import type { ShownRow } from "#components/table/table-view.tsx";
import type { Ranking, Standing } from "#lib/boards/board.ts";
import type { Metric } from "#lib/boards/metric.ts";
import type { ValuedRow } from "#lib/boards/rows.ts";

interface Props<Row> extends Omit<ComponentProps<typeof ServerTable>, "columns" | "rows" | "sort"> {
  /** Over the names. */
  heading: string;
  columns: readonly Metric[];
  shaded: readonly Metric[];
  /** The metrics that have their 95% margin written beside them. */
  margins?: readonly string[];
  rows: readonly Row[];
  sortedBy: Pick<Ranking, "sort" | "order">;
  hrefOf(row: Row): string;
  detailOf(row: Row): string | null;
  /** For a row of several players, each of whom has a page. */
  linksOf?(row: Row): ShownRow["links"];
}

/** Pads with spaces a digit wide, so that the values before them stay in line. */
function aligned(texts: (string | null)[]): (string | null)[] {
  const width = Math.max(...texts.map((text) => text?.length ?? 0));
  return texts.map((text) => text?.padStart(width, "\u2007") ?? null);
}

/** One page of any board. */
export function BoardTable<Row extends ValuedRow & Standing>(props: Props<Row>) {
  const {
    heading,
    columns,
    shaded,
    margins = [],
    rows,
    sortedBy,
    hrefOf,
    detailOf,
    linksOf,
    ...table
  } = props;
  const written = columns
    .filter(({ id }) => margins.includes(id))
    .map(({ id, format }) => [`${id}Margin`, aligned(rows.map((row) => marginOf(row, id, format)))] as const);
  return (
    <ServerTable
      {...table}
      columns={[
        { id: "name", label: heading, href: "{href}", detail: "detail" },
        ...columns.map((metric) => ({
          ...columnOf(metric),
          ...(margins.includes(metric.id) && { detail: `${metric.id}Margin` }),
        })),
      ]}
      rows={rows.map((row, index) => ({
        key: row.key,
        rank: row.rank,
        links: linksOf?.(row),
        cells: {
          ...Object.fromEntries(columns.map(({ id }) => [id, row.values[id]])),
          ...Object.fromEntries(written.map(([field, texts]) => [field, texts[index]])),
          name: row.name,
          detail: detailOf(row),
          href: hrefOf(row),
        },
        percentiles: Object.fromEntries(shaded.map(({ id }) => [id, row.percentiles[id]])),
      }))}
      sort={{ id: sortedBy.sort, desc: sortedBy.order === "desc" }}
    />
  );
}

export function ShadeKey({ among }: { among: string }) {
  return (
    <p className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
      Worst
      <span className="flex">
        {[-3, -2, -1, 0, 1, 2, 3].map((shade) => (
          <span key={shade} data-shade={shade} className="h-2.5 w-4" />
        ))}
      </span>
      <span className="mr-2">Best</span>
      <span>Shades mark the best and worst of these {among}: the top or bottom 25%, 10% and 3%.</span>
    </p>
  );
}
