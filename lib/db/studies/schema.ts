import { date, integer, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import type { Finding } from "#lib/validation/study.ts";
import { bytea } from "../bytea.ts";

const ofStudy = () => ({ snapshotId: integer().notNull(), study: text().notNull() });

/** A study's latest finished run on a snapshot. */
export const studies = pgTable(
  "studies",
  {
    ...ofStudy(),
    version: integer().notNull(),
    dataThrough: date().notNull(),
    /** The revision of the snapshot that it describes; null if that was not recorded. */
    revision: integer(),
    /** What it lacked, if it has no report. */
    needs: text(),
    finding: jsonb().$type<Finding>(),
    tables: text().array().notNull(),
  },
  (table) => [primaryKey({ columns: [table.snapshotId, table.study] })],
);

/** One top-level field of a report, as packed JSON. */
export const studyFields = pgTable(
  "study_fields",
  { ...ofStudy(), field: text().notNull(), packed: bytea().notNull() },
  (table) => [primaryKey({ columns: [table.snapshotId, table.study, table.field] })],
);
