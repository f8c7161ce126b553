// What has been imported. It is a parsed copy of the archive, and belongs to no snapshot.
import { sql } from "drizzle-orm";
import {
  date,
  index,
  integer,
  pgSequence,
  pgTable,
  primaryKey,
  smallint,
  text,
  timestamp,
} from "drizzle-orm/pg-core";
import type { Hand, ShiftSource } from "#lib/hockey/game.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { bytea } from "../bytea.ts";

export const gameRevisions = pgSequence("game_revisions");
export const nextGameRevision = sql<number>`nextval('game_revisions')`;

export const games = pgTable(
  "games",
  {
    league: text().$type<LeagueId>().notNull(),
    id: integer().notNull(),
    season: smallint().notNull(),
    date: date().notNull(),
    startTime: timestamp({ withTimezone: true }).notNull(),
    playerIds: integer().array().notNull(),
    shiftSource: text().$type<ShiftSource>().notNull().default("none"),
    /** Of the archived files it was read from: while that holds, they need not be parsed again. */
    sourceHash: text().notNull().default(""),
    contentHash: text().notNull(),
    /** Takes a new value whenever the game or its players' bios change, which is what triggers a replay. */
    revision: integer().notNull().default(nextGameRevision),
    /** The `Game`, as `encodeGame` writes it. */
    body: bytea().notNull(),
  },
  (table) => [primaryKey({ columns: [table.league, table.id] }), index().on(table.league, table.date)],
);

/** A game reads its season's entry or the latest earlier one, so a later season's file changes no value. */
export const bios = pgTable(
  "bios",
  {
    league: text().$type<LeagueId>().notNull(),
    playerId: integer().notNull(),
    season: smallint().notNull(),
    hand: text().$type<Hand>(),
    birthDate: date(),
  },
  (table) => [primaryKey({ columns: [table.league, table.playerId, table.season] })],
);

export const setAsideFiles = pgTable("set_aside_files", {
  path: text().primaryKey(),
  league: text().$type<LeagueId>(),
  gameId: integer(),
  cause: text().notNull(),
  /** When it first failed for this cause. */
  triedAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
});
