// From a table's bytes to its rows, one at a time, with the limits that hold for every row.
import { pipeline } from "node:stream/promises";
import { CsvError, type Options, parse } from "csv-parse";
import { parse as parseAtOnce } from "csv-parse/sync";
import iconv from "iconv-lite";
import { FeedError } from "../errors.ts";
import { detectEncoding } from "../text.ts";
import { type Layout, recognise } from "./layouts.ts";
import { type ByteSource, headOf } from "./table-file.ts";

const MAX_LINES = 1_100_000;
const MAX_COLUMNS = 1000;
const MAX_ROW_LENGTH = 100_000;
/** The encoding is judged from this much, which is the whole of any one season's totals. */
const ENCODING_BYTES = 1 << 22;
/** The header is looked for this far down. */
const HEAD = { lines: 50, bytes: 1 << 16 };
const SEPARATORS = [",", ";", "\t", "|"];

const CSV: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  max_record_size: MAX_ROW_LENGTH,
  // The row's size leaves out separators. Past this many they are text, and count.
  ignore_last_delimiters: MAX_COLUMNS + 1,
};

const NOT_A_PEER_TABLE =
  "not a table that can be compared: no header names a team, a player or a shot together with xG " +
  "(xgf, xga, ixg or xg), or a game together with its odds (home_odds or home_win). " +
  "Other files by line or by game are not read; docs/peers.md lists the columns";

export interface Header {
  encoding: string;
  separator: string;
  /** Among the file's rows. */
  index: number;
  headings: string[];
  layout: Layout;
}

export async function findHeader(source: ByteSource): Promise<Header> {
  // With a byte to spare, the detector knows that its sample may end in mid-character.
  const bytes = await headOf(source, ENCODING_BYTES + 1);
  const encoding = detectEncoding(bytes, ENCODING_BYTES);
  if (!encoding) throw new FeedError("not text: save the table as CSV");
  const head = iconv.decode(bytes.subarray(0, HEAD.bytes), encoding);
  for (const separator of SEPARATORS) {
    const rows = parseAtOnce(head, {
      ...CSV,
      delimiter: separator,
      to: HEAD.lines,
      // The head may end inside quotes.
      skip_records_with_error: true,
    });
    for (const [index, headings] of rows.entries()) {
      if (headings.length > MAX_COLUMNS) throw new FeedError(`has more than ${MAX_COLUMNS} columns`);
      const layout = recognise(headings);
      if (layout) return { encoding, separator, index, headings, layout };
    }
  }
  if (head.trim() === "") throw new FeedError("empty");
  if (head.trimStart().startsWith("<")) throw new FeedError("a web page, not a table");
  throw new FeedError(NOT_A_PEER_TABLE);
}

/** Hands `take` each row under the header, with the line on which it starts. */
export async function eachRow(
  source: ByteSource,
  { encoding, separator, index: headerIndex }: Header,
  take: (row: string[], line: number, isFirst: boolean) => void,
): Promise<void> {
  let [line, index] = [1, 0];
  const on_record = (row: string[]) => {
    if (line > MAX_LINES) throw new FeedError(`has more than ${MAX_LINES} lines: split it by season`);
    if (row.length > MAX_COLUMNS) throw new FeedError(`line ${line} has more than ${MAX_COLUMNS} columns`);
    if (index > headerIndex) take(row, line, index === headerIndex + 1);
    index++;
    line += 1 + (row.join("").match(/\n/g)?.length ?? 0);
    return null;
  };
  try {
    const parser = parse({ ...CSV, delimiter: separator, on_record }).resume();
    await pipeline(source(), iconv.decodeStream(encoding), parser);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new FeedError(
      error.code === "CSV_MAX_RECORD_SIZE"
        ? `line ${line} is over ${MAX_ROW_LENGTH} characters long, or opens a quote that is never closed`
        : `line ${line} opens a quote that is never closed: the file may be cut short`,
    );
  }
}
