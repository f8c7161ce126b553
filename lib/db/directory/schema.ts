import { date, integer, jsonb, pgTable, primaryKey, smallint, text } from "drizzle-orm/pg-core";
import type { Hand, Position } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";

/** Each player as of their latest game. */
export const players = pgTable(
  "players",
  {
    snapshotId: integer().notNull(),
    id: integer().notNull(),
    name: text().notNull(),
    lastName: text().notNull(),
    position: text().$type<Position>().notNull(),
    /** By season, so that a later move changes nothing that was worked out from an earlier one. */
    positions: jsonb().$type<Record<Season, Position | undefined>>().notNull().default({}),
    hand: text().$type<Hand>(),
    birthDate: date(),
    /** As known by the end of each season, so that one learned or corrected later changes no earlier forecast. */
    birthDates: jsonb().$type<Record<Season, string | null | undefined>>().notNull().default({}),
    sweater: smallint(),
    teamId: integer().notNull(),
    teamAbbrev: text().notNull(),
    firstSeason: smallint().notNull(),
    lastSeason: smallint().notNull(),
    /** Games dressed, which for a goalie includes those on the bench. */
    games: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.snapshotId, table.id] })],
);

/** Each team as it was named in each season. */
export const teams = pgTable(
  "teams",
  {
    snapshotId: integer().notNull(),
    season: smallint().notNull(),
    id: integer().notNull(),
    abbrev: text().notNull(),
    place: text().notNull(),
    name: text().notNull(),
    franchise: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.snapshotId, table.season, table.id] })],
);
