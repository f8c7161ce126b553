import type { Board } from "#lib/boards/board.ts";
import { type BoardFilters, boardFilters, readFilters } from "#lib/boards/filters.ts";
import { describeGames, describeSpan } from "#lib/boards/scope-words.ts";
import type { Subject } from "#lib/totals/subject.ts";
import type { PageContext } from "./league-page.tsx";
import type { QueryReader } from "./query-reader.ts";
import { noteMending, noteSort } from "./scope-notices.ts";

/** A page always shows a season, so a last day alone means that day's season. To the API it means every season. */
export function readBoardFilters({ view, read }: PageContext, subject: Subject): BoardFilters {
  const filters = readFilters(subject, read.query, (name, problem) => read.refuse(name, problem));
  read.noteRead(boardFilters, filters);
  const { season, through, from, to } = filters;
  const { seasons } = view.snapshot;
  const isAlone = to && !from && season === undefined && through === undefined;
  return {
    ...filters,
    season: isAlone ? (seasons.findLast(({ firstDate }) => firstDate <= to) ?? seasons[0]).season : season,
  };
}

/** Says what the board covers, and where it differs from what was asked of it. */
export function noteChanges(
  read: QueryReader,
  asked: BoardFilters,
  { filters, seasons, notes }: Board,
): void {
  for (const season of [asked.season, asked.through]) {
    if (typeof season === "number" && !seasons.includes(season))
      read.missSeason(season, describeSpan([filters.season, filters.through]));
  }
  const shown = seasons.filter((each) => each >= filters.season && each <= filters.through);
  read.describe({ season: filters.season, games: describeGames({ season: shown, type: filters.type }) });
  noteMending(read, asked, filters, notes);
  noteSort(read, asked, filters);
  if (asked.columns && !filters.columns) read.refuse("columns", "names no column that these games can fill");
  if (asked.preset && asked.preset !== filters.preset)
    read.refuse("preset", "is not a set of columns for these games");
}
