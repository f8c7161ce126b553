import type { ScopeFilters } from "#lib/boards/filters.ts";
import { SPLITS_WAIT } from "#lib/db/totals/scope.ts";
import type { QueryReader } from "./query-reader.ts";

type Settled = Pick<ScopeFilters, "from" | "team" | "opponent" | "minAge">;

/** Says where `resolveScope` mended what was asked, and passes on its `notes`. */
export function noteMending(
  read: QueryReader,
  asked: Settled,
  settled: Settled,
  notes: readonly string[],
): void {
  if (asked.from !== settled.from)
    read.notices.add("From was later than To, so the two have changed places.");
  if (asked.minAge !== settled.minAge)
    read.notices.add("The youngest age was above the oldest, so the two have changed places.");
  for (const name of ["team", "opponent"] as const) {
    if (asked[name] && !settled[name] && !notes.includes(SPLITS_WAIT))
      read.refuse(name, "is not a team in the games loaded");
  }
  for (const note of notes) read.notices.add(note);
}

/** Says when a board is not in the order asked for. */
export function noteSort(read: QueryReader, asked: { sort?: string }, settled: { sort: string }): void {
  if (asked.sort && asked.sort !== settled.sort)
    read.refuse("sort", "is not a column that these games can fill");
}
