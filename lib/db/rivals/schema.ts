import { boolean, doublePrecision, integer, pgTable, primaryKey, smallint, text } from "drizzle-orm/pg-core";
import { bytea } from "../bytea.ts";

/** One rival model's walk-forward values for one season, and where its walk stood after the last of them. */
export const rivalSeasons = pgTable(
  "rival_seasons",
  {
    snapshotId: integer().notNull(),
    rival: text().notNull(),
    season: smallint().notNull(),
    /** The snapshot's games through the season's last: how many, and their `gamesKeyOf`. */
    gamesThrough: integer().notNull(),
    gamesKey: text().notNull(),
    resumable: boolean().notNull(),
    /** One per game of the season. */
    environments: doublePrecision().array().notNull(),
    /** A float32 for each row of the season's training games, in order of play. */
    probabilities: bytea().notNull(),
    artifact: bytea().notNull(),
    state: bytea().notNull(),
  },
  (table) => [primaryKey({ columns: [table.snapshotId, table.rival, table.season] })],
);
