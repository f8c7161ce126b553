import { stringify } from "csv-stringify/browser/esm/sync";

export type CsvCell = string | number | boolean | null;

/** Makes a spreadsheet read the file as UTF-8, so that accents survive. */
const BYTE_ORDER_MARK = "\uFEFF";

/** Rows of CSV. Text that a spreadsheet would run as a formula gets an apostrophe; numbers never do. */
export function csvLines(rows: readonly (readonly CsvCell[])[]): string {
  return stringify([...rows], {
    cast: {
      string: (text) => (/^(\s*[=+\-@＝＋－＠]|[\t\r])/.test(text) ? `'${text}` : text),
      boolean: (flag) => (flag ? "1" : "0"),
    },
    quoted_match: /[\r;\t]/,
  });
}

/** A whole file, for download. */
export function toCsv(header: readonly string[], rows: readonly (readonly CsvCell[])[]): string {
  return BYTE_ORDER_MARK + csvLines([header, ...rows]);
}
