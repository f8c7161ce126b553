import { TEAM_INDEX } from "#lib/totals/sheet.ts";
import { SheetSums } from "#lib/totals/sheet-sums.ts";
import { STORED_SUMS } from "#lib/totals/sums.ts";

const namesOf = (subject) => [...STORED_SUMS[subject].counts, ...STORED_SUMS[subject].reals];

/** Everyone's line in one game's sheet, with every stored sum. */
export function linesIn(sheet, subject, play, names = namesOf(subject)) {
  const columns = Object.fromEntries(names.map((name) => [name, name]));
  const sums = new SheetSums({ subject, ...play, columns, keyOf: (_, side) => TEAM_INDEX[side] });
  sums.add(sheet);
  return sums.parts();
}

/** One player's or team's sums, to the digits that a sheet holds; all 0 for someone who did not play. */
export function lineIn(sheet, subject, id, play) {
  const line = linesIn(sheet, subject, play).find((each) => each.id === id);
  return Object.fromEntries(namesOf(subject).map((name) => [name, Number((line?.[name] ?? 0).toFixed(6))]));
}
