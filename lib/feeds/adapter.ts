import type { Fixture } from "#lib/hockey/fixture.ts";
import type { Game, Hand } from "#lib/hockey/game.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { FeedFile } from "./feed-file.ts";
import type { FetchPlan, NoPlan } from "./fetch/plan.ts";
import type { FeedSettings } from "./fetch/settings.ts";
import type { ShiftChart } from "./shift-chart.ts";

export interface Bio {
  playerId: number;
  hand: Hand | null;
  birthDate: string | null;
}

/** One of a game's files. Its `part` is how its name ends in the archive: `pbp.json`. */
export interface GamePart {
  kind: "game";
  league: LeagueId;
  gameId: number;
  part: string;
}

/** A file about no one game, such as bios. One with the same league, season and name replaces it. */
export interface LeagueFile {
  kind: "league";
  league: LeagueId;
  season: Season | null;
  name: string;
}

/** `unused` is a sound reply that holds nothing to import, such as a box score. */
export type FileIdentity = GamePart | LeagueFile | { kind: "unused" };

/** Parses the newest file for a part that `parse` accepts. Those it refuses are set aside. */
export type ReadPart = <T extends { id: number }>(part: string, parse: (file: FeedFile) => T) => T;

/** One form in which shifts arrive: a reader for each of its parts, whose rows together make the chart. */
export type ShiftFormat = Record<string, (file: FeedFile, game: Game) => ShiftChart>;

/** Everything that the import and the sync need to know about one league's files, once they are identified. */
export interface Adapter {
  /** The archived name of a league file that bears on how every game is read. */
  calendar: string | null;
  /** The parts that `readGame` needs. */
  gameParts: readonly string[];
  /** The game without its shifts. */
  readGame(read: ReadPart, calendar: FeedFile | null): Game;
  /** In order of preference. */
  shiftFormats: readonly ShiftFormat[];
  readBios(file: FeedFile): Bio[];
  readFixtures(file: FeedFile, calendar: FeedFile | null): Fixture[];
  fetchPlan(settings: FeedSettings): FetchPlan | NoPlan;
}
