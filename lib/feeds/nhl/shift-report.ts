// The league's HTML time-on-ice reports: one for each side, with sweater numbers in place of ids.
import { basename } from "node:path";
import { Parser } from "htmlparser2";
import type { Game, Side } from "#lib/hockey/game.ts";
import type { GamePart } from "../adapter.ts";
import { FeedError } from "../errors.ts";
import type { FeedFile } from "../feed-file.ts";
import { currentSeason } from "../fetch/due.ts";
import { clockSeconds } from "../fields.ts";
import type { ShiftChart } from "../shift-chart.ts";
import type { ShiftRow } from "../shifts/rows.ts";
import { nhlGamePart } from "./game-id.ts";

/** Real reports nest about 20 deep. */
const MAX_DEPTH = 200;
const FIRST_OVERTIME = 4;
const LEAGUES_OWN_NAME = /^T([HV])(\d\d)(\d{4})\.HTM/i;
const PLAYOFFS = "03";

interface Cell {
  className: string;
  text: string;
}

/** The innermost rows of a page that is all nested tables. */
function tableRows(file: FeedFile): Cell[][] {
  const rows: Cell[][] = [];
  let cells: Cell[] = [];
  let depth = 0;
  let isWhole = false;
  const parser = new Parser({
    onopentag(name, attributes) {
      if (++depth > MAX_DEPTH) throw new FeedError(`nested more than ${MAX_DEPTH} deep`);
      if (name === "tr") cells = [];
      if (name === "td") cells.push({ className: attributes.class ?? "", text: "" });
    },
    ontext(text) {
      if (cells.length > 0) cells[cells.length - 1].text += text;
    },
    onclosetag(name, isImplied) {
      depth--;
      isWhole ||= name === "html" && !isImplied;
      if (name !== "tr" || cells.length === 0) return;
      rows.push(cells.map((cell) => ({ ...cell, text: cell.text.trim() })));
      cells = [];
    },
  });
  // Only digits and English words are read, so the names' encoding does not matter.
  parser.end(file.body.toString("latin1"));
  if (!isWhole) throw new FeedError("not a web page, or cut short");
  return rows;
}

function findInCells(rows: Cell[][], pattern: RegExp): string | undefined {
  return rows.map(([{ text }]) => pattern.exec(text)?.[1]).find((found) => found !== undefined);
}

const elapsedSeconds = ({ text }: Cell) => clockSeconds(text.split("/")[0].trim());

/** One side's shifts. A sweater that is not in the line-up gives rows that are later dropped, and counted. */
export function parseShiftReport(file: FeedFile, game: Game, side: Side): ShiftChart {
  const rows = tableRows(file);
  const number = findInCells(rows, /Game\s(\d{4})$/);
  if (!number) throw new FeedError("a web page, but not a shift report");
  if (Number(number) !== game.id % 10_000) throw new FeedError(`the shift report of game number ${number}`);

  const idOf = new Map(
    game.roster.flatMap((spot) => (spot.side === side ? [[spot.sweater, spot.playerId]] : [])),
  );
  const shifts: ShiftRow[] = [];
  let playerId = 0;
  for (const [first, period, start, end, duration] of rows) {
    if (first.className.includes("playerHeading")) playerId = idOf.get(Number.parseInt(first.text, 10)) ?? 0;
    // A shift's times read "elapsed / remaining". Those in a player's totals have no slash.
    if (!end || !/^\d+$/.test(first.text) || !(start.text + end.text).includes("/")) continue;
    shifts.push({
      gameId: game.id,
      teamId: game[side].id,
      playerId,
      period: period.text === "OT" ? FIRST_OVERTIME : Number(period.text),
      start: elapsedSeconds(start),
      end: elapsedSeconds(end),
      duration: clockSeconds(duration?.text),
    });
  }
  return { source: "recorded", rows: shifts };
}

/** A report saved under the league's name for it, `TH020500.HTM`, which leaves out the season. */
export function identifyShiftReport(file: FeedFile): GamePart | null {
  const [, letter, type, number] = LEAGUES_OWN_NAME.exec(basename(file.path)) ?? [];
  if (!letter) return null;
  const played = new Date(`${findInCells(tableRows(file), /\b([A-Z][a-z]{2,8} \d\d?, 20\d\d)$/)} UTC`);
  if (Number.isNaN(played.getTime())) throw new FeedError("a web page, but not a dated shift report");
  // The playoffs of 2020 ran into September.
  const season = type === PLAYOFFS ? played.getUTCFullYear() - 1 : currentSeason(played);
  const part = letter.toUpperCase() === "H" ? "home-shifts.htm" : "away-shifts.htm";
  return nhlGamePart(Number(`${season}${type}${number}`), part);
}
