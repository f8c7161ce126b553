// Another site's or a bookmaker's odds, a row for each game.
import { inBubble, type LeagueId } from "#lib/hockey/league.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { type PeerOdds, type PeerScope, SEASON_IN_ID } from "#lib/hockey/peers/table.ts";
import { compact } from "#lib/hockey/peers/text.ts";
import { type Season, seasonOfDay } from "#lib/hockey/season.ts";
import { FeedError } from "../errors.ts";
import { readDates } from "./dates.ts";
import { numberReader } from "./numbers.ts";
import { readHomeChances } from "./prices.ts";
import type { Sheet } from "./sheet.ts";

export function readOdds(sheet: Sheet) {
  const { columns, lines } = sheet;
  const text = (field: "game" | "home" | "away", row: number) => columns.get(field)?.cells[row] ?? "";
  const [dates, chances] = [readDates(sheet), readHomeChances(sheet)];
  // Beside a day and two teams, an id may be the other site's own, in any form.
  const ids = ["date", "home", "away"].every((field) => columns.has(field as "date"))
    ? lines.map((_, row) => (/^\d{1,10}$/.test(text("game", row)) ? Number(text("game", row)) : null))
    : numberReader(sheet)("game", "count");
  const rows = lines.map((line, row) => {
    const [gameId, date, home, away] = [ids[row], dates[row], text("home", row), text("away", row)];
    if (gameId === null && !(date && home && away))
      throw new FeedError(`line ${line} names no game: give its id, or its date and both teams`);
    return { gameId, date, home, away };
  });

  const isSeasonInId = (gameId: number | null) => /^(19|20)\d{8}$/.test(String(gameId));
  function seasonOf(row: number, league: LeagueId): Season {
    const { gameId, date } = rows[row];
    if (date === null) return Math.floor((gameId ?? 0) / SEASON_IN_ID);
    return inBubble(LEAGUES[league], date) ? Number(date.slice(0, 4)) - 1 : seasonOfDay(date);
  }

  function build(scope: PeerScope, places: number[]): PeerOdds[] {
    const seen = new Map<string, number>();
    const kept = places.flatMap((place) => {
      const [row, homeWin] = [rows[place], chances[place]];
      if (homeWin === null) return [];
      const key =
        row.date && row.home ? `${row.date} ${compact(row.home)} ${compact(row.away)}` : String(row.gameId);
      const first = seen.get(key);
      if (first === undefined) {
        seen.set(key, place);
        return { ...row, homeWin };
      }
      if (chances[first] === homeWin) return [];
      throw new FeedError(
        `lines ${lines[first]} and ${lines[place]} give different odds for one game: keep one, or add a source column`,
      );
    });
    return kept.length > 0 ? [{ ...scope, kind: "odds", rows: kept }] : [];
  }

  /** Undefined unless every row shows its own season. */
  const ownSeason = rows.every(({ gameId, date }) => date || isSeasonInId(gameId)) ? seasonOf : undefined;
  return { build, ownSeason };
}
