"use client";

import { useUrl } from "#components/controls/use-url.ts";
import type { Column, Sort } from "./columns.ts";
import { type ShownRow, TableView } from "./table-view.tsx";

interface Props {
  label: string;
  columns: readonly Column[];
  /** One page of them. */
  rows: readonly ShownRow[];
  sort: Sort;
  paging: { page: number; size: number; total: number };
  /** Where all the rows download from. */
  csvHref: string;
  fitsPage?: boolean;
}

/** A table too long to send whole. The server sorts and pages it, by `?sort=`, `?order=` and `?page=`. */
export function ServerTable({ csvHref, ...view }: Props) {
  const { update } = useUrl();
  return (
    <TableView
      {...view}
      onSort={({ id, desc }) =>
        update({ sort: id, order: desc ? "desc" : "asc", ...(id !== view.sort.id && { minSample: null }) })
      }
      onPage={(page) => update({ page: page > 1 ? String(page) : null })}
      download={
        <a href={csvHref} download className="text-button">
          Download CSV
        </a>
      }
    />
  );
}
