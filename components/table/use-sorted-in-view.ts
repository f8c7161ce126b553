"use client";

import { type RefObject, useEffect, useSyncExternalStore } from "react";
import type { Column, Sort } from "./columns.ts";

/** Below Tailwind's `sm`. */
const PHONE = "(width < 40rem)";

const isPhone = () => matchMedia(PHONE).matches;

function watchWidth(onChange: () => void) {
  const query = matchMedia(PHONE);
  query.addEventListener("change", onChange);
  return () => query.removeEventListener("change", onChange);
}

/**
 * Keeps the sorted column in view, and returns the columns in the order to draw them. On a phone it moves up
 * beside the names, as scrolling to it would hide the columns between with no sign that they are there.
 */
export function useSortedInView(
  table: RefObject<HTMLTableElement | null>,
  columns: readonly Column[],
  sort: Sort | undefined,
): readonly Column[] {
  const onPhone = useSyncExternalStore(watchWidth, isPhone, () => false);
  const sortedAt = columns.findIndex(({ id }) => id === sort?.id);
  useEffect(() => {
    // While the page hydrates, `onPhone` is still the server's guess.
    if (onPhone) table.current?.parentElement?.scrollTo({ left: 0 });
    else if (!isPhone()) revealColumn(table.current, sortedAt);
  }, [table, onPhone, sortedAt]);
  return onPhone && sortedAt > 1
    ? columns.toSpliced(sortedAt, 1).toSpliced(1, 0, columns[sortedAt])
    : columns;
}

/** The width of the fade at a scrolling table's right edge. */
const FADE = 24;

/** In a wide table the sorted column can be off to the right. Scrolls by whole columns, so no figure is cut. */
function revealColumn(table: HTMLTableElement | null, index: number): void {
  const region = table?.parentElement;
  if (!table || !region || index < 1 || region.scrollWidth <= region.clientWidth) return;
  const [first, ...others] = [...table.rows[0].cells].map((cell) => cell.getBoundingClientRect());
  const hidden = others[index - 1].right + FADE - region.getBoundingClientRect().right;
  if (hidden <= 0) return;
  const leftmost =
    others.slice(0, index).find(({ left }) => left - first.right >= hidden) ?? others[index - 1];
  const target = region.scrollLeft + leftmost.left - first.right;
  // Near the last column the scroll would stop short, and 290 would read as 90.
  const short = Math.ceil(target - (region.scrollWidth - region.clientWidth));
  if (short > 0)
    table.style.paddingRight = `${Number.parseFloat(getComputedStyle(table).paddingRight) + short}px`;
  region.scrollLeft = target;
}
