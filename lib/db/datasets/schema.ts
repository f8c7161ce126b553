import { integer, pgTable, primaryKey, smallint, text } from "drizzle-orm/pg-core";
import { bytea } from "../bytea.ts";

/** The `season` of a part that covers the whole snapshot. */
export const ALL_SEASONS = 9999;

/** What each dataset has stored. A part's rows and its key are replaced together. */
export const datasetParts = pgTable(
  "dataset_parts",
  {
    snapshotId: integer().notNull(),
    dataset: text().notNull(),
    /** Empty in a dataset that has no members. */
    member: text().notNull(),
    season: smallint().notNull(),
    /** A hash of everything that the part depends on. An equal key means equal rows. */
    key: text().notNull(),
    /** Only for a result of `eachSeason`, which has no rows: its packed JSON. */
    cached: bytea(),
  },
  (table) => [primaryKey({ columns: [table.snapshotId, table.dataset, table.member, table.season] })],
);
