// From a file's bytes to the cells of the columns that we read.
import { dsvFormat } from "d3-dsv";
import { unzipSync } from "fflate";
import { decode } from "whatwg-encoding";
import { compact, tidy } from "#lib/hockey/peers/text.ts";
import { FeedError } from "../errors.ts";
import { type Field, headingKey, type Layout, recognise } from "./layouts.ts";

/** On disk and unzipped. It holds a few seasons of MoneyPuck's shots, with every column. */
export const MAX_PEER_MEGABYTES = 256;
const MAX_LINES = 1_100_000;
const MAX_COLUMNS = 1000;
const MAX_CELL_LENGTH = 200;
/** The header is looked for this far down. */
const HEAD = { lines: 50, characters: 1 << 16 };
const SEPARATORS = [",", ";", "\t", "|"];
const SUMMARY_LABEL = /^((grand |league )?(totals?|average)|sum|avg):?$/i;

export interface Sheet {
  layout: Layout;
  separator: string;
  /** The line on which each row starts. */
  lines: number[];
  columns: Map<Field, { heading: string; cells: string[] }>;
}

const NOT_A_PEER_TABLE =
  "not a table that can be compared: no header names a team, a player or a shot together with xG " +
  "(xgf, xga, ixg or xg). Files by line or by game are not read; docs/peers.md lists the columns";

/** MoneyPuck's shots are downloaded zipped. */
function unzipped(body: Uint8Array): Uint8Array {
  if (Buffer.from(body.subarray(0, 4)).toString("latin1") !== "PK\x03\x04") return body;
  let tables = 0;
  try {
    const files = unzipSync(body, {
      filter({ name, originalSize }) {
        if (!/\.[ct]sv$/i.test(name) || name.startsWith("__MACOSX")) return false;
        if (++tables > 1) throw new FeedError("a zip of several tables: unzip it, and import the folder");
        if (originalSize > MAX_PEER_MEGABYTES * 2 ** 20) {
          throw new FeedError(`unzips to more than ${MAX_PEER_MEGABYTES} MB`);
        }
        return true;
      },
    });
    if (tables === 0) throw new FeedError("a workbook, or a zip with no CSV in it: save the sheet as CSV");
    return Object.values(files)[0];
  } catch (error) {
    throw error instanceof FeedError ? error : new FeedError(`damaged zip (${(error as Error).message})`);
  }
}

function findHeader(text: string) {
  const head = text.slice(0, HEAD.characters);
  for (const separator of SEPARATORS) {
    for (const [index, row] of dsvFormat(separator).parseRows(head).slice(0, HEAD.lines).entries()) {
      if (row.length > MAX_COLUMNS) throw new FeedError(`has more than ${MAX_COLUMNS} columns`);
      const layout = recognise(row);
      if (layout) return { separator, index, layout, header: row.map(tidy) };
    }
  }
  if (text.trim() === "") throw new FeedError("empty");
  if (text.trimStart().startsWith("<")) throw new FeedError("a web page, not a table");
  if (head.includes("\0")) throw new FeedError("not UTF-8 text: save it as CSV UTF-8");
  throw new FeedError(NOT_A_PEER_TABLE);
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

export function readSheet(body: Uint8Array): Sheet {
  const text = decode(unzipped(body) as Buffer, "UTF-8");
  const { separator, index: headerIndex, layout, header } = findHeader(text);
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
  const hasQuotes = text.includes('"');
  const lines: number[] = [];
  let nextLine = 1;

  dsvFormat(separator).parseRows(text, (row, index) => {
    const line = nextLine++;
    if (line > MAX_LINES) throw new FeedError(`has more than ${MAX_LINES} lines: split it by season`);
    if (hasQuotes) nextLine += row.join("").match(/\n/g)?.length ?? 0;
    if (index <= headerIndex || isAside(row) || isHeaderAgain(row)) return null;
    const isUnits =
      index === headerIndex + 1 && row.includes("") && !/\d/.test(row.join("").replace(/(\/|per) ?60/gi, ""));
    if (isUnits) return null;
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
        refuseCell(line, heading, cell, "is not UTF-8: save the file as CSV UTF-8");
      if (repeats.some((other) => (field === "team" ? compact(other) !== compact(cell) : other !== cell))) {
        refuseCell(line, heading, cell, "differs from another column of that name: remove one of them");
      }
      cells.push(cell);
    }
    return null;
  });
  if (lines.length === 0) throw new FeedError("has a header but no rows");
  return { layout, separator, lines, columns: new Map(read.map((column) => [column.field, column])) };
}
