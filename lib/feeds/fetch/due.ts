// When a game, its shifts or a season's lists should be fetched again.
import { DAY_MS } from "#lib/hockey/days.ts";
import type { ShiftSource } from "#lib/hockey/game.ts";
import { SEASON_FIRST_MONTH, type Season, seasonOfDay } from "#lib/hockey/season.ts";

const HOUR_MS = 3_600_000;
const CORRECTION_DAYS = 7;
const LATE_SHIFT_DAYS = 30;

/** The calendar's season, which may not have begun. */
export function currentSeason(now = new Date()): Season {
  return seasonOfDay(now.toISOString());
}

export function seasonSettlesAt(season: Season): number {
  return Date.UTC(season + 1, SEASON_FIRST_MONTH - 1);
}

export function gameSettlesAt(date: string, days = CORRECTION_DAYS): number {
  return Date.parse(date) + days * DAY_MS;
}

/** A copy taken before its subject settled may have changed since, so the last fetch always falls after that. */
export function isOutOfDate(fetchedAt: Date, settlesAt: number, restMs = HOUR_MS): boolean {
  return fetchedAt.getTime() < settlesAt && Date.now() - fetchedAt.getTime() >= restMs;
}

/** What is known of a finished game. */
export interface GameRecord {
  date: string;
  /** Null if it is not imported. */
  shiftSource: ShiftSource | null;
  fetchedAt: Date | null;
  shiftsFetchedAt: Date | null;
  problem: string | null;
}

/** What to fetch for a game, if anything: `game` includes its shifts. With `recheck`, a recent game is due however lately it was fetched. */
export function whatIsDue(
  { date, shiftSource, fetchedAt, shiftsFetchedAt, problem }: GameRecord,
  { inInbox, recheck }: { inInbox: boolean; recheck: boolean },
): "game" | "shifts" | null {
  const restMs = recheck && !inInbox ? 0 : HOUR_MS;
  if (!shiftSource && !(inInbox && fetchedAt)) return "game";
  // A game that came from saved files is trusted once it is old.
  const settlesAt = gameSettlesAt(date);
  if (fetchedAt ? isOutOfDate(fetchedAt, settlesAt, restMs) : Date.now() < settlesAt) return "game";

  const mayHaveCome =
    !shiftsFetchedAt || isOutOfDate(shiftsFetchedAt, gameSettlesAt(date, LATE_SHIFT_DAYS), restMs);
  if (!problem && (shiftSource === "recorded" || !mayHaveCome)) return null;
  return shiftSource ? "shifts" : "game";
}
