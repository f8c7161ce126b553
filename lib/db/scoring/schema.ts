// What the walk makes of each game.
import {
  boolean,
  date,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  timestamp,
} from "drizzle-orm/pg-core";
import type { Ending, GameType, ShiftSource } from "#lib/hockey/game.ts";
import type { TalentPoint } from "#lib/walk/steps.ts";
import { bytea } from "../bytea.ts";

/** In order of play when sorted by date, start time and id. */
export const scoredGames = pgTable(
  "scored_games",
  {
    snapshotId: integer().notNull(),
    gameId: integer().notNull(),
    /** The imported game's revision when it was scored. */
    revision: integer().notNull(),
    season: smallint().notNull(),
    type: text().$type<GameType>().notNull(),
    date: date().notNull(),
    startTime: timestamp({ withTimezone: true }).notNull(),
    venue: text().notNull(),
    homeTeamId: integer().notNull(),
    awayTeamId: integer().notNull(),
    homeAbbrev: text().notNull(),
    awayAbbrev: text().notNull(),
    homeScore: smallint().notNull(),
    awayScore: smallint().notNull(),
    ending: text().$type<Ending>().notNull(),
    seconds: smallint().notNull(),
    shiftSource: text().$type<ShiftSource>().notNull(),
    repairs: jsonb().$type<Record<string, number>>().notNull(),
    segment: smallint().notNull(),
    bootstrap: boolean().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.snapshotId, table.gameId] }),
    index().on(table.snapshotId, table.date),
    index().on(table.snapshotId, table.season),
  ],
);

/** A game's feature columns and offsets, packed, for refits, rival models and studies. */
export const trainingGames = pgTable(
  "training_games",
  { snapshotId: integer().notNull(), gameId: integer().notNull(), packed: bytea().notNull() },
  (table) => [primaryKey({ columns: [table.snapshotId, table.gameId] })],
);

/** A player's posterior after each game with a modelled shot. */
export const talent = pgTable(
  "talent",
  {
    snapshotId: integer().notNull(),
    playerId: integer().notNull(),
    gameId: integer().notNull(),
    date: date().notNull(),
    mean: doublePrecision().notNull(),
    variance: doublePrecision().notNull(),
    season: smallint().notNull(),
    shots: smallint().notNull(),
    role: text().$type<TalentPoint["role"]>().notNull(),
  },
  (table) => [index().on(table.snapshotId, table.playerId), index().on(table.snapshotId, table.date)],
);

/** The league environment's posterior at the end of each day of games. */
export const environment = pgTable(
  "environment",
  {
    snapshotId: integer().notNull(),
    date: date().notNull(),
    season: smallint().notNull(),
    mean: doublePrecision().notNull(),
    variance: doublePrecision().notNull(),
  },
  (table) => [primaryKey({ columns: [table.snapshotId, table.date] })],
);
