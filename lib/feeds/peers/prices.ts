// Probabilities and bookmakers' prices, as the home side's chance of winning.
import { sum } from "d3-array";
import { FeedError } from "../errors.ts";
import { numberReader } from "./numbers.ts";
import { refuseCell, type Sheet } from "./sheet.ts";

const OUTCOMES = ["home price", "away price", "draw price"] as const;
const EVENS = /^(ev(ens?)?|pk)$/i;
const SIGN = /^[-−–+] ?(?=\d)/;
/** What a row's chances may add up to, from the best price of many bookmakers to the worst of one. */
const BOOK = { least: 0.95, most: 1.25 };

/** Each way of writing a price, as the chance that it implies. NaN for a number that it cannot be. */
const NOTATIONS = {
  probability: (value: number) => value,
  percentage: (value: number) => value / 100,
  "decimal price": (value: number) => 1 / value,
  "American price": (value: number) =>
    Math.abs(value) < 100 ? Number.NaN : value > 0 ? 100 / (100 + value) : value / (value - 100),
};

/** The file's notation is that of most of its rows, so that one mistyped cell is named and not believed. */
function notationOf(rows: number[][], headings: string[], hasPercentSigns: boolean): keyof typeof NOTATIONS {
  const mostly = (holds: (row: number[]) => boolean) => 2 * rows.filter(holds).length > rows.length;
  if (hasPercentSigns) return "percentage";
  if (mostly((row) => row.every((value) => Math.abs(value) >= 100))) return "American price";
  if (mostly((row) => row.every((value) => value <= 1))) return "probability";
  const addsToHundred = mostly((row) => sum(row) > 100 * BOOK.least);
  return (headings.length > 1 ? addsToHundred : /prob|chance|win|%|pct/i.test(headings[0]))
    ? "percentage"
    : "decimal price";
}

/** Null for a row with no prices. The margin is removed in proportion, and a draw is split evenly. */
export function readHomeChances(sheet: Sheet): (number | null)[] {
  const given = OUTCOMES.flatMap((field) => {
    const column = sheet.columns.get(field);
    return column?.cells.some((cell) => cell !== "") ? [{ field, ...column }] : [];
  });
  if (given[0]?.field !== "home price") return sheet.lines.map(() => null);
  const unsigned = (cell: string) => (EVENS.test(cell) ? "100" : cell.replace(SIGN, "").replace(/ ?%$/, ""));
  const numbers = numberReader({
    ...sheet,
    columns: new Map(
      given.map(({ field, heading, cells }) => [field, { heading, cells: cells.map(unsigned) }]),
    ),
  });
  const values = given.map(({ field, cells }) =>
    numbers(field, "amount").map((value, row) =>
      value !== null && /^[-−–]/.test(cells[row]) ? -value : value,
    ),
  );
  const rows = sheet.lines.map((_, row) => values.map((column) => column[row]));
  const notation = notationOf(
    rows.map((row) => row.filter((value) => value !== null)).filter((row) => row.length > 0),
    given.map(({ heading }) => heading),
    given.some(({ cells }) => cells.some((cell) => cell.endsWith("%"))),
  );
  if (given[1]?.field !== "away price" && (given.length > 1 || notation.endsWith("price"))) {
    throw new FeedError(`has ${given[0].heading} but nothing for the visitors: add an away_odds column`);
  }

  return rows.map((row, at) => {
    if (row.every((value) => value === null)) return null;
    const refuse = (column: number, problem: string) =>
      refuseCell(sheet.lines[at], given[column].heading, given[column].cells[at], problem);
    const chances = row.map((value, column) => {
      // A file may mix two-way rows with three-way ones.
      if (value === null)
        return column === 2 ? 0 : refuse(column, "needs a value: fill it in, or remove the row");
      const chance = NOTATIONS[notation](value);
      if (chance > 0 && chance < 1) return chance;
      return refuse(column, `is not a forecast, read as the file's other rows are (${notation}): correct it`);
    });
    const [home, away = 1 - home, draw = 0] = chances;
    const book = home + away + draw;
    if (book < BOOK.least || book > BOOK.most) {
      const advice =
        book < 1 && draw === 0 ? "if these are three-way prices, add a draw_odds column" : "correct the row";
      refuse(0, `and the rest of its row imply chances that add up to ${Math.round(100 * book)}%: ${advice}`);
    }
    return (home + draw / 2) / book;
  });
}
