// Numbers as spreadsheets write them. A cell that could be two numbers is settled by the rest of the file, or refused.
import type { Field } from "./layouts.ts";
import { refuseCell, type Sheet } from "./sheet.ts";

type Mark = "." | ",";
export type Unit = "count" | "amount" | "probability" | "minutes" | "seconds";

const BLANK = /^([-–—]*|n\/?a|nan|null|none)$/i;
/** `1,234` or `1.234`: a thousand and more, or one and a bit. */
const EITHER = /^[1-9]\d{0,2}[.,]\d{3}$/;
const WRITTEN: Record<Mark, RegExp> = {
  ".": /^(?=\.?\d)(\d*|[1-9]\d{0,2}([, '’]\d{3})+)(\.\d*)?(e[-+]?\d+)?$/i,
  ",": /^(?=,?\d)(\d*|[1-9]\d{0,2}([. '’]\d{3})+)(,\d*)?(e[-+]?\d+)?$/i,
};
const CLOCK = /^(\d+|\d{1,3}(?:[,. ]\d{3})+):([0-5]\d)(?::([0-5]\d))?$/;
/** No team, let alone a player, is on the ice for this long in a season. */
const MOST_HOURS = 100;
const LARGEST = 2 ** 31 - 1;
const TEXT_FIELDS: readonly Field[] = [
  "name",
  "team",
  "position",
  "season",
  "strength",
  "source",
  "league",
  "date",
  "home",
  "away",
];

/** The decimal mark that a cell proves, if it does. */
function provenMark(cell: string): Mark | null {
  if (EITHER.test(cell)) return null;
  const [point, comma] = [WRITTEN["."].test(cell), WRITTEN[","].test(cell)];
  if (point === comma) return null;
  return point ? "." : ",";
}

const withoutUnit = (cell: string) => cell.replace(/^\+| ?(%|min)$/gi, "");

/** Null when the file uses both marks, or shows neither. */
function decimalMark({ columns }: Sheet): Mark | null {
  const marks = new Set<Mark | null>();
  for (const [field, { cells }] of columns) {
    if (TEXT_FIELDS.includes(field)) continue;
    for (const cell of cells) if (/[.,]/.test(cell)) marks.add(provenMark(withoutUnit(cell)));
  }
  if (marks.has(".") !== marks.has(",")) return marks.has(".") ? "." : ",";
  return null;
}

/**
 * A spreadsheet takes `1136:49` for hours and saves it as `1136:49:00`. So the first of three parts is
 * minutes if it is too large for hours, and hours if any time has seconds.
 */
function threePartUnit(cells: readonly string[]): "hours" | "minutes" | null {
  const times = cells.map((cell) => CLOCK.exec(cell)).filter((time) => time?.[3] !== undefined);
  if (times.some((time) => time?.[3] !== "00")) return "hours";
  return times.some((time) => digits(time?.[1] ?? "") > MOST_HOURS) ? "minutes" : null;
}

const digits = (text: string) => Number(text.replace(/\D/g, ""));

/** Reads a sheet's columns as numbers: null for a blank, and for every row if the column is absent. */
export function numberReader(sheet: Sheet): (field: Field, unit: Unit) => (number | null)[] {
  const fileMark = decimalMark(sheet);
  return (field, unit) => {
    const column = sheet.columns.get(field);
    if (!column) return sheet.lines.map(() => null);
    const isTime = unit === "minutes" || unit === "seconds";
    const threeParts = isTime ? threePartUnit(column.cells) : null;

    return column.cells.map((cell, row) => {
      if (BLANK.test(cell)) return null;
      const refuse = (problem: string) => refuseCell(sheet.lines[row], column.heading, cell, problem);
      const clock = isTime ? CLOCK.exec(cell) : null;
      if (clock) {
        if (clock[3] && !threeParts) refuse("could be hours or minutes: write it as minutes:seconds");
        const [first, second, third] = [digits(clock[1]), Number(clock[2]), Number(clock[3])];
        const seconds =
          clock[3] && threeParts === "hours" ? first * 3600 + second * 60 + third : first * 60 + second;
        return unit === "minutes" ? seconds / 60 : seconds;
      }

      const percent = cell.endsWith("%");
      if (percent && unit !== "probability") refuse("is a percentage: give the number itself");
      if (/min$/i.test(cell) && unit !== "minutes") refuse("is not a number: correct it, or leave it empty");
      const text = withoutUnit(cell);
      const mark = EITHER.test(text)
        ? (fileMark ?? markByContext(text, unit, sheet.separator))
        : (provenMark(text) ?? ".");
      if (!mark) {
        const whole = digits(text);
        return refuse(
          `could be ${whole} or ${whole / 1000}: write it as ${whole} or ${(whole / 1000).toFixed(4)}`,
        );
      }
      if (!WRITTEN[mark].test(text)) refuse("is not a number of zero or more: correct it, or leave it empty");
      const plain = text.replace(mark === "." ? /[, '’]/g : /[. '’]/g, "").replace(",", ".");
      const value = Number(plain) / (percent ? 100 : 1);
      if (value > LARGEST) refuse("is too large: correct it");
      if (unit === "count" && !Number.isInteger(value)) refuse("is not a whole number: correct it");
      if (unit === "probability" && value > 1) refuse("is above 1: write a probability as 0.05 or 5%");
      return value;
    });
  };
}

/** For `1.234` in a file that proves neither mark. */
function markByContext(text: string, unit: Unit, separator: string): Mark | null {
  const written: Mark = text.includes(".") ? "." : ",";
  if (separator === "," && written === ".") return ".";
  // A count has no thousandths.
  if (unit === "count" && !text.endsWith("000")) return written === "." ? "," : ".";
  return null;
}
