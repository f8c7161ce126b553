"use client";

import { Fragment, type MouseEvent, type ReactNode, useId, useRef } from "react";
import { Link } from "#components/layout/link.tsx";
import { type Tone, Verdict } from "#components/layout/verdict.tsx";
import { formatDate, formatNumber } from "#lib/format/format.ts";
import { type Column, fillHref, isNumeric, type Row, type Sort, shadeOf } from "./columns.ts";
import { ScrollRegion } from "./scroll-region.tsx";
import { TableHead } from "./table-head.tsx";
import { useSortedInView } from "./use-sorted-in-view.ts";

export interface ShownRow {
  key: string;
  cells: Row;
  rank?: number;
  /** Shown in place of the first cell's text and detail, for a row that names several subjects. */
  links?: { names: { text: string; href: string }[]; detail: { text: string; href: string } };
  /** By column, from 0 to 100 (best). */
  percentiles?: Record<string, number | null>;
}

interface Props {
  label: string;
  columns: readonly Column[];
  rows: readonly ShownRow[];
  sort: Sort | undefined;
  onSort: (sort: Sort) => void;
  /** Pages count from 1. */
  paging: { page: number; size: number; total: number };
  onPage: (page: number) => void;
  download: ReactNode;
  /** The table is known to fit a wide screen, so there its headings can follow the page's own scrolling. */
  fitsPage?: boolean;
}

/** Past this many rows a table scrolls within itself, which is what lets its headings stick. */
const LONG = 25;

/** The look of every table. `DataTable` and `ServerTable` decide which rows it shows. */
export function TableView({
  label,
  columns: given,
  rows,
  sort,
  onSort,
  download,
  fitsPage,
  ...pager
}: Props) {
  const keyId = useId();
  const table = useRef<HTMLTableElement>(null);
  const columns = useSortedInView(table, given, sort);
  const defined = columns.filter((column) => column.definition);
  const height = rows.length > LONG ? "max-h-[86svh] print:max-h-none" : "";
  return (
    <div className="min-w-0 font-sans">
      <ScrollRegion
        label={label}
        className={`${height} ${fitsPage ? "xl:max-h-none xl:overflow-visible" : ""}`}
      >
        <table ref={table} className="data-table" aria-label={label}>
          <TableHead columns={columns} keyId={keyId} sort={sort} onSort={onSort} />
          <tbody>
            {rows.map(({ key, cells, rank, links, percentiles }) => (
              <tr key={key} data-highlight={cells.highlight ? "" : undefined}>
                <th scope="row" data-rank={rank} data-wrap={columns[0].wrap ? "" : undefined}>
                  <div>{links ? <Names {...links} /> : contentOf(columns[0], cells)}</div>
                </th>
                {columns.slice(1).map((column) => (
                  <td
                    key={column.id}
                    data-text={isNumeric(column) ? undefined : ""}
                    data-wrap={column.wrap ? "" : undefined}
                    data-sorted={sort?.id === column.id ? "" : undefined}
                    data-shade={shadeOf(percentiles?.[column.id])}
                  >
                    {contentOf(column, cells)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollRegion>
      <Pager label={label} {...pager} />
      <div className="relative mt-2 min-h-6 text-xs">
        <span className="absolute top-0 right-0 print:hidden">{download}</span>
        {defined.length > 0 && (
          <details>
            <summary className="disclosure">What the columns mean</summary>
            <dl className="mt-2 columns-xs gap-10 text-muted">
              {defined.map(({ id, label, name, definition }) => (
                <div key={id} className="break-inside-avoid pb-2.5">
                  <dt className="font-semibold text-ink">
                    {name && name !== label ? `${label} · ${name}` : label}
                  </dt>
                  <dd id={`${keyId}-${id}`}>{definition}</dd>
                </div>
              ))}
            </dl>
          </details>
        )}
      </div>
    </div>
  );
}

function textOf({ id, format, display }: Column, row: Row): string {
  const value = row[display ?? id];
  if (value === null || value === undefined) return "–";
  if (display || !format) return String(value);
  if (format === "date") return formatDate(String(value));
  return typeof value === "number" ? formatNumber(value, format) : String(value);
}

function contentOf(column: Column, row: Row): ReactNode {
  const text = textOf(column, row);
  const tone = column.tone && (row[column.tone] as Tone | null);
  const shown = tone ? <Verdict tone={tone}>{text}</Verdict> : text;
  const href = column.href && fillHref(column.href, row);
  const main = href ? <Link href={href}>{shown}</Link> : shown;
  const detail = column.detail && row[column.detail];
  if (!detail) return main;
  return (
    <>
      {main} <small>{detail}</small>
    </>
  );
}

function Names({ names, detail }: NonNullable<ShownRow["links"]>) {
  return (
    <>
      {names.map(({ text, href }, index) => (
        <Fragment key={href}>
          {index > 0 && "\u00a0– "}
          <Link href={href}>{text}</Link>
        </Fragment>
      ))}{" "}
      <small>
        <Link href={detail.href}>{detail.text}</Link>
      </small>
    </>
  );
}

function Pager({ label, paging: { page, size, total }, onPage }: Pick<Props, "label" | "paging" | "onPage">) {
  if (total <= size) return null;
  const [first, last] = [(page - 1) * size + 1, Math.min(total, page * size)];
  const turn = (by: number) => (event: MouseEvent) => {
    const table = event.currentTarget.closest("div");
    table?.firstElementChild?.scrollTo({ top: 0 });
    if (table && table.getBoundingClientRect().top < 0) table.scrollIntoView();
    onPage(page + by);
  };
  return (
    <nav aria-label={`Pages of ${label}`} className="mt-3 flex items-center gap-2 text-sm">
      <p className="mr-auto text-muted tabular-nums">
        {formatNumber(first)}–{formatNumber(last)} of {formatNumber(total)}
      </p>
      <button type="button" className="button" disabled={page <= 1} onClick={turn(-1)}>
        Previous
      </button>
      <button type="button" className="button" disabled={last >= total} onClick={turn(1)}>
        Next
      </button>
    </nav>
  );
}
