// From a file's bytes to the cells of the columns that we read.
import { compact, tidy } from "#lib/hockey/peers/text.ts";
import { FeedError } from "../errors.ts";
import { type Field, headingKey, type Layout } from "./layouts.ts";
import { eachRow, findHeader } from "./rows.ts";
import type { ByteSource } from "./table-file.ts";

const MAX_CELL_LENGTH = 200;
/** These two keep what is held of any file within a 512 MB heap. Forty seasons of MoneyPuck's skaters fit. */
const MAX_TOTALS_ROWS = 200_000;
const MAX_CHARACTERS_KEPT = 40_000_000;
const SUMMARY_LABEL = /^((grand |league )?(totals?|average)|sum|avg):?$/i;

export interface Sheet {
  layout: Layout;
  separator: string;
  /** The line on which each row starts. */
  lines: number[];
  columns: Map<Field, { heading: string; cells: string[] }>;
}

export function refuseCell(line: number, heading: string, cell: string, problem: string): never {
  throw new FeedError(`line ${line}, ${heading}: "${cell.slice(0, 40)}" ${problem}`);
}

/** Empty rows, notes under the table and rows of totals. */
function isAside(row: readonly string[]): boolean {
  const first = row.findIndex((cell) => cell.trim() !== "");
  if (first < 0 || SUMMARY_LABEL.test(row[first].trim())) return true;
  const alone = row.findLastIndex((cell) => cell.trim() !== "") === first;
  // A row of data with another separator is also one cell.
  return alone && /[^\d\s]/.test(row[first]) && !/\d[,;\t|]\d|\D[,;\t|]\S/.test(row[first]);
}

export async function readSheet(source: ByteSource): Promise<Sheet> {
  const found = await findHeader(source);
  const { separator, layout } = found;
  const header = found.headings.map(tidy);
  const width = header.findLastIndex((heading) => heading !== "") + 1;
  const read = Array.from(layout.columns, ([field, places]) => ({
    field,
    places,
    heading: header[places[0]],
    cells: [] as string[],
  }));
  const isHeaderAgain = (row: string[]) =>
    read.every(
      ({ places, heading }) =>
        /^\D/.test(row[places[0]] ?? "") && headingKey(row[places[0]]) === headingKey(heading),
    );
  const lines: number[] = [];
  let kept = 0;

  await eachRow(source, found, (row, line, isFirst) => {
    if (isAside(row) || isHeaderAgain(row)) return;
    const isUnits = isFirst && row.includes("") && !/\d/.test(row.join("").replace(/(\/|per) ?60/gi, ""));
    if (isUnits) return;
    if (row.length < width || row.slice(header.length).some((cell) => cell.trim() !== "")) {
      throw new FeedError(
        `line ${line} has ${row.length} cells and the header has ${width}: ` +
          `the file is cut short, or a value with a "${separator}" in it needs quotes`,
      );
    }
    lines.push(line);
    for (const { field, places, heading, cells } of read) {
      const [cell, ...repeats] = places.map((place) => tidy(row[place]));
      if (cell.length > MAX_CELL_LENGTH)
        refuseCell(line, heading, cell, `is over ${MAX_CELL_LENGTH} characters`);
      if (cell.includes("\uFFFD"))
        refuseCell(line, heading, cell, "is not in the encoding of the rest: save the file as CSV UTF-8");
      if (repeats.some((other) => (field === "team" ? compact(other) !== compact(cell) : other !== cell))) {
        refuseCell(line, heading, cell, "differs from another column of that name: remove one of them");
      }
      // A cell that repeats the one above, as a season does, shares its memory.
      const above = cells.at(-1);
      if (cell !== above) kept += cell.length;
      cells.push(cell === above ? above : cell);
    }
    if (lines.length > MAX_TOTALS_ROWS && !layout.kinds.includes("shots"))
      throw new FeedError(
        `has more than ${MAX_TOTALS_ROWS} rows${layout.kinds.includes("odds") ? "" : " of totals"}: split it by season`,
      );
    if (kept > MAX_CHARACTERS_KEPT)
      throw new FeedError(
        `has more than ${MAX_CHARACTERS_KEPT} characters in the columns that are read: split it by season`,
      );
  });
  if (lines.length === 0) throw new FeedError("has a header but no rows");
  return { layout, separator, lines, columns: new Map(read.map((column) => [column.field, column])) };
}
