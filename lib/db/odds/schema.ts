import { date, integer, jsonb, pgTable, primaryKey, smallint, text } from "drizzle-orm/pg-core";
import type { SeriesOdds, Stakes, TeamOdds } from "#lib/forecasts/season/odds.ts";

/** A `DayOdds` for every day of games, and for the day before opening night. */
export const oddsDays = pgTable(
  "odds_days",
  {
    snapshotId: integer().notNull(),
    season: smallint().notNull(),
    date: date().notNull(),
    /** A hash of all that the day's simulation read. While it holds, the day is not simulated again. */
    inputs: text().notNull(),
    teams: jsonb().$type<TeamOdds[]>().notNull(),
    series: jsonb().$type<SeriesOdds[]>().notNull(),
    stakes: jsonb().$type<Stakes[]>().notNull(),
    unscheduled: smallint().notNull(),
  },
  (table) => [primaryKey({ columns: [table.snapshotId, table.season, table.date] })],
);
