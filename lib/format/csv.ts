import { csvFormatRows } from "d3-dsv";

export type CsvCell = string | number | boolean | null;

/** Makes a spreadsheet read the file as UTF-8, so that accents survive. */
export const BYTE_ORDER_MARK = "\uFEFF";

/** Where a formula could begin. In much of Europe a spreadsheet also starts a new cell at a semicolon. */
const FORMULA_START = /(^|[;\t])(?=[\s"]*[=+\-@＝＋－＠])|^(?=[\t\r])/g;

function cellText(cell: CsvCell): string {
  if (typeof cell === "string") return cell.replace(FORMULA_START, "$1'");
  return cell == null || Number.isNaN(cell) ? "" : String(Number(cell));
}

/** Rows of CSV. Text that a spreadsheet would run as a formula gets an apostrophe; numbers never do. */
export function csvLines(rows: readonly (readonly CsvCell[])[]): string {
  return rows.length === 0 ? "" : `${csvFormatRows(rows.map((row) => row.map(cellText)))}\n`;
}

/** A whole file, for download. */
export function toCsv(header: readonly string[], rows: readonly (readonly CsvCell[])[]): string {
  return BYTE_ORDER_MARK + csvLines([header, ...rows]);
}
