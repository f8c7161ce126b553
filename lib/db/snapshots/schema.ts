// Every table with a `snapshot_id` column belongs to one snapshot, and is pruned with it.
import {
  boolean,
  date,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  timestamp,
} from "drizzle-orm/pg-core";
import type { GameType } from "#lib/hockey/game.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Release } from "#lib/walk/release.ts";
import type { Segment } from "#lib/walk/steps.ts";
import { bytea } from "../bytea.ts";

export interface GameCounts {
  games: number;
  withShifts: number;
  withEstimatedShifts: number;
}

export type SeasonCoverage = { season: Season; firstDate: string; lastDate: string } & Record<
  GameType,
  GameCounts
>;

export const snapshots = pgTable("snapshots", {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  league: text().$type<LeagueId>().notNull(),
  releaseName: text().notNull(),
  release: jsonb().$type<Release>().notNull(),
  /** From `recipeOf`. A snapshot is only ever continued under its own. */
  recipe: text().notNull(),
  /** Counts the times that its games have changed. */
  revision: integer().notNull().default(0),
  /** Until readers are moved to it, when it was last brought up to date. */
  publishedAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  lastGameDate: date().notNull(),
  /** Oldest first. */
  seasons: jsonb().$type<SeasonCoverage[]>().notNull(),
});

export type Snapshot = typeof snapshots.$inferSelect;

/** The pointer that readers follow. */
export const publishedSnapshots = pgTable("published_snapshots", {
  league: text().$type<LeagueId>().primaryKey(),
  snapshotId: integer()
    .notNull()
    .references(() => snapshots.id),
});

/** Everything needed to go on from the end of a day. */
export const checkpoints = pgTable(
  "checkpoints",
  {
    snapshotId: integer().notNull(),
    date: date().notNull(),
    /** Kept for good; the others are dropped once corrections to their day are unlikely. */
    milestone: boolean().notNull(),
    state: bytea().notNull(),
  },
  (table) => [primaryKey({ columns: [table.snapshotId, table.date] })],
);

export const segments = pgTable(
  "segments",
  {
    snapshotId: integer().notNull(),
    index: smallint().notNull(),
    season: smallint().notNull(),
    era: text().notNull(),
    firstDate: date().notNull(),
    origin: text().$type<Segment["origin"]>().notNull(),
    trainingGames: integer().notNull(),
    trainingShots: integer().notNull(),
    fitKey: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.snapshotId, table.index] })],
);

/** Fitted artifacts, shared between snapshots and saved as they are made, so no fit is done twice. */
export const fits = pgTable(
  "fits",
  {
    league: text().$type<LeagueId>().notNull(),
    key: text().notNull(),
    artifact: bytea().notNull(),
  },
  (table) => [primaryKey({ columns: [table.league, table.key] })],
);
