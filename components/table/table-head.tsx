"use client";

import { type SyntheticEvent, useEffect, useState } from "react";
import { createPortal } from "react-dom";
import { Unbroken } from "#components/layout/unbroken.tsx";
import { type Column, isNumeric, nextSort, type Sort } from "./columns.ts";

interface Props {
  columns: readonly Column[];
  /** Prefixes the ids of the definitions in the table's key. */
  keyId: string;
  sort: Sort | undefined;
  onSort: (sort: Sort) => void;
}

const TIP_WIDTH = 280;

/** Headings that sort, and show their definition to a mouse or a keyboard. A tap only sorts. */
export function TableHead({ columns, keyId, sort, onSort }: Props) {
  const [tip, setTip] = useState<{ column: Column; left: number; top: number } | null>(null);
  const hide = () => setTip(null);
  const show = (column: Column, event: SyntheticEvent) => {
    const { right, bottom } = event.currentTarget.getBoundingClientRect();
    const left = Math.max(8, Math.min(right, innerWidth - 8) - TIP_WIDTH);
    if (column.definition) setTip({ column, left: left + scrollX, top: bottom + scrollY + 10 });
  };
  useEffect(() => {
    const dismiss = (event: KeyboardEvent) => event.key === "Escape" && setTip(null);
    addEventListener("keydown", dismiss);
    return () => removeEventListener("keydown", dismiss);
  }, []);

  return (
    <thead>
      <tr>
        {columns.map((column) => {
          const order = sort?.id !== column.id ? undefined : sort.desc ? "descending" : "ascending";
          return (
            <th key={column.id} scope="col" aria-sort={order} data-text={isNumeric(column) ? undefined : ""}>
              {column.sortable === false && !column.definition ? (
                <span className="whitespace-normal">
                  <Unbroken>{column.label}</Unbroken>
                </span>
              ) : (
                <button
                  type="button"
                  aria-describedby={column.definition && `${keyId}-${column.id}`}
                  onClick={(event) => {
                    if (column.sortable === false) return show(column, event);
                    hide();
                    onSort(nextSort(column, sort));
                  }}
                  onPointerEnter={(event) => event.pointerType === "mouse" && show(column, event)}
                  onFocus={(event) => event.target.matches(":focus-visible") && show(column, event)}
                  onPointerLeave={hide}
                  onBlur={hide}
                >
                  {column.label}
                </button>
              )}
            </th>
          );
        })}
      </tr>
      {tip &&
        createPortal(
          <p
            aria-hidden
            className="pointer-events-none absolute z-40 rounded border bg-raised px-3 py-2 text-xs shadow-lg"
            style={{ left: tip.left, top: tip.top, width: TIP_WIDTH }}
          >
            <strong className="block font-semibold">{tip.column.name ?? tip.column.label}</strong>
            {tip.column.definition}
          </p>,
          document.body,
        )}
    </thead>
  );
}
