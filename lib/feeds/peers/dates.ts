// Days as spreadsheets and other sites write them. One that could be two days is settled by the rest of the column, or refused.
import { refuseCell, type Sheet } from "./sheet.ts";

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const WITH_ZONE = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:[\d.]+)? ?(Z|UTC|[-+]\d\d:?\d\d)$/i;
const YEAR_FIRST = /^(\d{4})(?:[-/.](\d\d?)[-/.](\d\d?)|(\d\d)(\d\d))(?:$|[T ])/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?:$|,? )/;
const NAMED =
  /^(?:[a-z]+,? )?(?:([a-z]{3})[a-z]*\.? (\d\d?)|(\d\d?)[- ]([a-z]{3})[a-z]*\.?),?[- ](\d{4}|\d\d)(?:$|,? )/i;
/** Every game starts between noon in Europe and midnight in the west, so its day is the one on Pacific time. */
const PACIFIC_MS = -8 * 3_600_000;

function dayOf(year: string, month: number, day: string): string | null {
  const date = new Date(Date.UTC(Number(year.padStart(4, "20")), month - 1, Number(day)));
  const isReal = date.getUTCMonth() === month - 1 && /^(19|20)/.test(String(date.getUTCFullYear()));
  return isReal ? date.toISOString().slice(0, 10) : null;
}

function zonedDay(cell: string): string | null {
  const time = Date.parse(
    cell
      .replace(/ (?=\d)/, "T")
      .replace(/ ?(UTC|Z)$/i, "Z")
      .replace(" ", ""),
  );
  if (Number.isNaN(time)) return null;
  return new Date(time + PACIFIC_MS).toISOString().slice(0, 10);
}

/** Each row's day as `YYYY-MM-DD`: null for a blank, and for every row if there is no such column. */
export function readDates({ columns, lines }: Sheet): (string | null)[] {
  const column = columns.get("date");
  if (!column) return lines.map(() => null);
  const parts = column.cells.map((cell) => YEAR_LAST.exec(cell));
  const [dayFirst, monthFirst] = [1, 2].map((at) => parts.some((found) => Number(found?.[at]) > 12));
  // Bare days are often saved as midnight, in some zone.
  const hasTimes = column.cells.some((cell) => WITH_ZONE.test(cell) && cell.slice(11, 16) !== "00:00");

  return column.cells.map((cell, row) => {
    if (cell === "") return null;
    const refuse = (problem: string) =>
      refuseCell(lines[row], column.heading, cell, `${problem}: write it as 2023-10-31`);
    const [first, last, named] = [YEAR_FIRST.exec(cell), parts[row], NAMED.exec(cell)];
    let day: string | null = null;
    if (hasTimes && WITH_ZONE.test(cell)) day = zonedDay(cell);
    else if (first) day = dayOf(first[1], Number(first[2] ?? first[4]), first[3] ?? first[5]);
    else if (named)
      day = dayOf(named[5], 1 + MONTHS.indexOf((named[1] ?? named[4]).toLowerCase()), named[2] ?? named[3]);
    else if (last) {
      if (dayFirst === monthFirst) refuse("could have its day or its month first");
      day = dayFirst ? dayOf(last[3], Number(last[2]), last[1]) : dayOf(last[3], Number(last[1]), last[2]);
    }
    return day ?? refuse("is not a day");
  });
}
