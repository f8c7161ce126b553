// What has been asked of the leagues' feeds. Losing it costs a few requests, and no data.
import { date, integer, jsonb, pgTable, primaryKey, smallint, text, timestamp } from "drizzle-orm/pg-core";
import type { GameResult } from "#lib/hockey/fixture.ts";
import type { LeagueId } from "#lib/hockey/league.ts";

const moment = () => timestamp({ withTimezone: true });

/** One row paces every request, and one for each league holds a pause that its service has asked for. */
export const feedQueue = pgTable("feed_queue", {
  name: text().primaryKey(),
  notBefore: moment().notNull(),
});

export const feedLeagues = pgTable("feed_leagues", {
  league: text().$type<LeagueId>().primaryKey(),
  /** Why the last sync passed it over. */
  skipped: text(),
});

/** A season gets its row once its replies are imported. */
export const feedSeasons = pgTable(
  "feed_seasons",
  {
    league: text().$type<LeagueId>().notNull(),
    season: smallint().notNull(),
    listedAt: moment().notNull(),
    postponed: integer().notNull(),
    unfinished: integer().notNull(),
    /** With its bios. */
    problem: text(),
  },
  (table) => [primaryKey({ columns: [table.league, table.season] })],
);

/** The games that a schedule has listed as finished. */
export const feedGames = pgTable(
  "feed_games",
  {
    league: text().$type<LeagueId>().notNull(),
    id: integer().notNull(),
    season: smallint().notNull(),
    date: date().notNull(),
    /** As the schedule gives it, to show until the game itself is published. */
    result: jsonb().$type<GameResult>(),
    triedAt: moment(),
    fetchedAt: moment(),
    /** When the sources of shifts last all answered, with shifts or without. */
    shiftsFetchedAt: moment(),
    problem: text(),
    problemSince: moment(),
  },
  (table) => [primaryKey({ columns: [table.league, table.id] })],
);
