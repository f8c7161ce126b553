"use client";

import {
  createPaginatedRowModel,
  createSortedRowModel,
  rowPaginationFeature,
  rowSortingFeature,
  sortFn_alphanumeric,
  sortFn_basic,
  tableFeatures,
  useTable,
} from "@tanstack/react-table";
import { useMemo } from "react";
import { useUrl } from "#components/controls/use-url.ts";
import { downloadCsv, fileName } from "#components/figure/download.ts";
import { useProvenance } from "#components/figure/provenance.tsx";
import { captioned } from "#components/figure/sheet.ts";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { clamp } from "#lib/stats/clamp.ts";
import { type Column, isNumeric, percentileWithin, type Row } from "./columns.ts";
import { TableView } from "./table-view.tsx";

const features = tableFeatures({
  rowSortingFeature,
  rowPaginationFeature,
  sortedRowModel: createSortedRowModel(),
  paginatedRowModel: createPaginatedRowModel(),
});

interface Props {
  /** Unique on the page. It names the table's query parameters: `?roster-sort=-xgf&roster-page=2`. */
  id: string;
  /** What the table holds. It captions the CSV too. */
  label: string;
  /** The first names the row, and stays in view. */
  columns: readonly Column[];
  rows: readonly object[];
  /** A column's id, after a minus for descending. By default the rows keep their order. */
  sort?: string;
  pageSize?: number;
  /** Shades each column that has a `good` end by percentile among these rows. */
  shade?: boolean;
  ranked?: boolean;
  /** Shown in place of a table with no rows. */
  empty?: string;
}

/** A table that is given all its rows, and sorts and pages them in the browser. */
export function DataTable({ id, label, columns, pageSize = 25, shade, ranked, empty, ...given }: Props) {
  const data = given.rows as readonly Row[];
  const provenance = useProvenance();
  const { requested, update } = useUrl();
  const view = {
    sort: requested.get(`${id}-sort`) ?? given.sort ?? "",
    page: Number.parseInt(requested.get(`${id}-page`) ?? "", 10) || 1,
  };
  const show = ({ sort, page }: typeof view) =>
    update(
      {
        [`${id}-sort`]: sort === (given.sort ?? "") ? null : sort,
        [`${id}-page`]: page === 1 ? null : String(page),
      },
      { inPlace: true },
    );
  const page = clamp(view.page, 1, Math.ceil(data.length / pageSize));
  const sorting = useMemo(
    () =>
      [view.sort, given.sort ?? ""]
        .map((text) => ({ id: text.replace(/^-/, ""), desc: text.startsWith("-") }))
        .filter((sort) => columns.some((column) => column.id === sort.id))
        .slice(0, 1),
    [view.sort, given.sort, columns],
  );
  const definitions = useMemo(
    () =>
      columns.map((column) => ({
        id: column.id,
        accessorFn: (row: Row) => row[column.id] ?? undefined,
        sortFn: isNumeric(column) ? sortFn_basic : sortFn_alphanumeric,
        sortUndefined: "last" as const,
      })),
    [columns],
  );
  const pagination = useMemo(() => ({ pageIndex: page - 1, pageSize }), [page, pageSize]);
  const table = useTable({
    features,
    columns: definitions,
    data,
    state: { sorting, pagination },
    autoResetPageIndex: false,
  });
  if (data.length === 0) return <EmptyState title={empty ?? "Nothing to show here"} />;

  const scales = shade ? columns.map((column) => [column.id, percentileWithin(data, column)] as const) : [];
  const rows = table.getRowModel().rows.map(({ id, original }, i) => ({
    key: id,
    cells: original,
    rank: ranked ? (page - 1) * pageSize + i + 1 : undefined,
    percentiles: Object.fromEntries(scales.map(([id, percentile]) => [id, percentile(original)])),
  }));

  function save() {
    const header = [
      ...new Set(columns.flatMap(({ id, display, detail }) => [id, display ?? id, detail ?? id])),
    ];
    const cells = table
      .getSortedRowModel()
      .rows.map(({ original }) =>
        header.map((field) =>
          typeof original[field] === "boolean" ? Number(original[field]) : (original[field] ?? null),
        ),
      );
    return downloadCsv(captioned({ header, rows: cells }, label, provenance), fileName(label, provenance));
  }

  return (
    <TableView
      label={label}
      columns={columns}
      rows={rows}
      sort={sorting[0]}
      onSort={(sort) => show({ sort: `${sort.desc ? "-" : ""}${sort.id}`, page: 1 })}
      paging={{ page, size: pageSize, total: data.length }}
      onPage={(page) => show({ sort: view.sort, page })}
      download={
        <button type="button" className="text-button" onClick={save}>
          Download CSV
        </button>
      }
    />
  );
}
