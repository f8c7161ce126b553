import { date, jsonb, pgTable, primaryKey, smallint, text } from "drizzle-orm/pg-core";
import type { SeriesOdds, Stakes, TeamOdds } from "#lib/forecasts/season/odds.ts";
import { ofSeason } from "../season-columns.ts";

/** A `DayOdds` for every day of games, the day before opening night, and the day of first place's pick. */
export const oddsDays = pgTable(
  "odds_days",
  {
    ...ofSeason(),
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
