import type { GameResult } from "#lib/hockey/fixture.ts";
import type { Game } from "#lib/hockey/game.ts";
import type { Reading } from "#lib/hockey/game-reading.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { FeedFile } from "../feed-file.ts";
import type { ShiftChart } from "../shift-chart.ts";

export interface FeedRequest<T> {
  /** What the reply is saved as, and called in messages. The address may hold a key, so it is never shown. */
  name: string;
  url: string;
  /** Throws `FeedError` for a reply that is not what was asked for. */
  read(file: FeedFile): T;
}

/** Fetches a reply, and keeps it for the import if it reads. */
export type Get = <T>(request: FeedRequest<T>) => Promise<T>;

export interface ListedGame {
  id: number;
  date: string;
  state: "finished" | "unfinished" | "postponed" | "unplayed";
  /** The score as the schedule has it, which means nothing until the game is finished. */
  result: GameResult | null;
}

/** Which requests make up one league's data. */
export interface FetchPlan {
  /** Text to strike from every reply: HockeyTech repeats the key that it was sent. */
  secret?: string;
  /** A season's regular-season and playoff games. */
  schedule(get: Get, season: Season): Promise<ListedGame[]>;
  bios(get: Get, season: Season): Promise<void>;
  /** The game without its shifts. */
  game(get: Get, id: number): Promise<Game>;
  /** How a game stands now. Null before it has begun. */
  inGame(get: Get, id: number): Promise<Reading | null>;
  /** The request for one part of one of the adapter's `shiftFormats`. */
  shifts(game: Game, part: string, read: (file: FeedFile) => ShiftChart): FeedRequest<ShiftChart>;
}

/** A league that cannot be fetched with these settings. */
export interface NoPlan {
  skipped: string;
}

/** Null for a row that lacks a score. A schedule does not say whether a point was forfeited. */
export function listedResult(
  homeScore: number | null,
  awayScore: number | null,
  ending: GameResult["ending"],
): GameResult | null {
  if (homeScore === null || awayScore === null || homeScore === awayScore) return null;
  return { homeScore, awayScore, ending, pointForfeited: false };
}
