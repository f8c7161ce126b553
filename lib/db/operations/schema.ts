import {
  boolean,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  real,
  text,
  timestamp,
  uuid,
} from "drizzle-orm/pg-core";
import type { IncompleteGame } from "#lib/feeds/archive-gaps.ts";
import type { LeagueId } from "#lib/hockey/league.ts";

// A killed process cannot tidy its rows. So a run or a worker holds a connection named after its id,
// and counts as alive only while `pg_stat_activity` lists that name.

export const jobRuns = pgTable(
  "job_runs",
  {
    id: uuid("id").primaryKey(),
    job: text("job").notNull(),
    league: text("league").$type<LeagueId>(),
    startedAt: timestamp("started_at", { withTimezone: true }).notNull().defaultNow(),
    finishedAt: timestamp("finished_at", { withTimezone: true }),
    error: text("error"),
  },
  (table) => [index("job_runs_started_at").on(table.startedAt)],
);

export const progress = pgTable(
  "progress",
  {
    runId: uuid("run_id")
      .notNull()
      .references(() => jobRuns.id, { onDelete: "cascade" }),
    step: integer("step").notNull(),
    label: text("label").notNull(),
    league: text("league").$type<LeagueId>(),
    done: integer("done").notNull(),
    total: integer("total").notNull(),
    secondsLeft: real("seconds_left"),
  },
  (table) => [primaryKey({ columns: [table.runId, table.step] })],
);

export const workers = pgTable("workers", {
  id: text("id").primaryKey(),
  /** The time of day, in UTC, of its nightly run. */
  nightlyAt: text("nightly_at").notNull(),
});

export interface IncompleteGames {
  total: number;
  first: IncompleteGame[];
}

/** The latest comparison of the archive with the imported games. */
export const archiveCheck = pgTable("archive_check", {
  /** Always true, so that the table has one row. */
  id: boolean("id").primaryKey().default(true),
  checkedAt: timestamp("checked_at", { withTimezone: true }).notNull(),
  waiting: json("waiting").$type<IncompleteGames>().notNull(),
  missing: json("missing").$type<IncompleteGames>().notNull(),
});
