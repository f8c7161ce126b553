import { doublePrecision, integer, pgTable, primaryKey, smallint, text } from "drizzle-orm/pg-core";
import type { Strength } from "#lib/hockey/strength.ts";
import type { TalentPoint } from "#lib/walk/steps.ts";
import { bytea } from "../bytea.ts";

/** A player's estimate after their last game of a season. */
export const talentSeasons = pgTable(
  "talent_seasons",
  {
    snapshotId: integer().notNull(),
    season: smallint().notNull(),
    playerId: integer().notNull(),
    role: text().$type<TalentPoint["role"]>().notNull(),
    mean: doublePrecision().notNull(),
    variance: doublePrecision().notNull(),
    shots: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.snapshotId, table.season, table.playerId, table.role] })],
);

export const frontPages = pgTable("front_pages", {
  snapshotId: integer().primaryKey(),
  /** Of the overview's shape. */
  version: smallint().notNull(),
  overview: bytea().notNull(),
});

/** What an average team creates in a regular season, which every heat map is drawn against. */
export const leagueRates = pgTable(
  "league_rates",
  {
    snapshotId: integer().notNull(),
    season: smallint().notNull(),
    strength: text().$type<Strength>().notNull(),
    per60: doublePrecision().notNull(),
    /** On `HEAT_GRID`. */
    density: integer().array().notNull(),
  },
  (table) => [primaryKey({ columns: [table.snapshotId, table.season, table.strength] })],
);
