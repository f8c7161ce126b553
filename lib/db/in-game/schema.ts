import { integer, json, pgTable, primaryKey, text, timestamp } from "drizzle-orm/pg-core";
import type { GameNow } from "#lib/forecasts/game-now.ts";
import type { ReplyMemory } from "#lib/hockey/game-reading.ts";
import type { LeagueId } from "#lib/hockey/league.ts";

/** Notified of each change to a row, with its league and game id as a JSON pair. */
export const IN_GAME_CHANNEL = "slotline_in_game";

/** A game is followed, and shown, for this long after its start. */
export const FOLLOWED_MS = 12 * 3_600_000;

/** Provisional values of the games that are on. They are in no snapshot, and nothing is derived from them. */
export const followedGames = pgTable(
  "followed_games",
  {
    league: text().$type<LeagueId>().notNull(),
    gameId: integer().notNull(),
    startTime: timestamp({ withTimezone: true }).notNull(),
    now: json().$type<GameNow>().notNull(),
    memory: json().$type<ReplyMemory>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.league, table.gameId] })],
);
