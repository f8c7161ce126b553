// The tables of the ratings dataset.
import { sql } from "drizzle-orm";
import {
  date,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  real,
  smallint,
  text,
} from "drizzle-orm/pg-core";
import type { GameType, Position } from "#lib/hockey/game.ts";
import type { PlacedImpact } from "#lib/ratings/impact-map.ts";
import type { RatingSpan } from "#lib/ratings/skater-ratings.ts";
import type { SeasonSummary } from "#lib/ratings/summary.ts";
import type { UnitKind } from "#lib/ratings/units.ts";
import { bytea } from "../bytea.ts";
import { ofSeason } from "../season-columns.ts";

const onIce = () => ({
  seconds: integer().notNull(),
  xgf: real().notNull(),
  xga: real().notNull(),
  gf: smallint().notNull(),
  ga: smallint().notNull(),
  cf: smallint().notNull(),
  ca: smallint().notNull(),
  xgfVariance: real().notNull().default(0),
  xgaVariance: real().notNull().default(0),
});

const shiftPerformance = () => ({
  shifts: smallint().notNull(),
  netXg: real().notNull(),
  xgax: real().notNull(),
  wpax: real().notNull(),
});

export const ratingSeasons = pgTable(
  "rating_seasons",
  {
    ...ofSeason(),
    /** Of the season's part, for the site's cache. */
    key: text().notNull(),
    /** Of its latest regular-season game. */
    date: date().notNull(),
    summary: jsonb().$type<SeasonSummary>().notNull(),
    /** The packed `RatingHistory` and `Careers` that the next season starts from. */
    history: bytea().notNull(),
  },
  (table) => [primaryKey({ columns: [table.snapshotId, table.season] })],
);

/** A season's ratings as they stood at the end of each month that it has gone on from. */
export const ratingMonths = pgTable(
  "rating_months",
  {
    ...ofSeason(),
    date: date().notNull(),
    /** Of the games that it read. While it holds, the month is not fitted again. */
    gamesKey: text().notNull(),
    summary: jsonb().$type<SeasonSummary>().notNull(),
    /** The packed `MonthRatings`. */
    packed: bytea().notNull(),
  },
  (table) => [primaryKey({ columns: [table.snapshotId, table.season, table.date] })],
);

/** A `SkaterRating` over the `span` seasons that end with `season`. */
export const skaterRatings = pgTable(
  "skater_ratings",
  {
    ...ofSeason(),
    span: smallint().$type<RatingSpan>().notNull(),
    playerId: integer().notNull(),
    position: text().$type<Position>().notNull(),
    teamIds: integer().array().notNull(),
    games: smallint().notNull(),
    ...onIce(),
    allSeconds: integer().notNull(),
    powerPlaySeconds: integer().notNull(),
    penaltyKillSeconds: integer().notNull(),
    offXgf: real().notNull(),
    offXga: real().notNull(),
    offence: real(),
    offenceError: real(),
    offencePrior: real(),
    defence: real(),
    defenceError: real(),
    defencePrior: real(),
    powerPlay: real(),
    powerPlayError: real(),
    powerPlayPrior: real(),
    penaltyKill: real(),
    penaltyKillError: real(),
    penaltyKillPrior: real(),
    netOffence: real().notNull(),
    netDefence: real().notNull(),
    netPace: real().notNull(),
    netPowerPlay: real().notNull(),
    netPenaltyKill: real().notNull(),
    netVariance: real().notNull().default(0),
    teammateImpact: real(),
    opponentImpact: real(),
    teammateMinutes: real(),
    opponentMinutes: real(),
    onIceForecast: real(),
    ...shiftPerformance(),
  },
  (table) => [
    primaryKey({ columns: [table.snapshotId, table.season, table.span, table.playerId] }),
    index().on(table.snapshotId, table.playerId),
  ],
);

/** A `TeamWar`. */
export const playerWar = pgTable(
  "player_war",
  {
    ...ofSeason(),
    /** Its place among the season's rows, which puts a player's latest team last. */
    turn: smallint().notNull(),
    playerId: integer().notNull(),
    teamId: integer().notNull(),
    position: text().$type<Position>().notNull(),
    games: smallint().notNull(),
    seconds: integer().notNull(),
    evenSeconds: integer().notNull(),
    powerPlaySeconds: integer().notNull(),
    penaltyKillSeconds: integer().notNull(),
    offence: doublePrecision().notNull(),
    defence: doublePrecision().notNull(),
    powerPlay: doublePrecision().notNull(),
    penaltyKill: doublePrecision().notNull(),
    finishing: doublePrecision().notNull(),
    penalties: doublePrecision().notNull(),
    goaltending: doublePrecision().notNull(),
    war: doublePrecision().notNull(),
    error: doublePrecision().notNull(),
    defendingError: doublePrecision().notNull(),
  },
  (table) => [primaryKey({ columns: [table.snapshotId, table.season, table.turn] })],
);

export const placedImpacts = pgTable(
  "placed_impacts",
  {
    ...ofSeason(),
    playerId: integer().notNull(),
    impact: jsonb().$type<PlacedImpact>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.snapshotId, table.season, table.playerId] })],
);

/** A `UnitSeason`. */
export const units = pgTable(
  "units",
  {
    ...ofSeason(),
    type: text().$type<GameType>().notNull(),
    kind: text().$type<UnitKind>().notNull(),
    teamId: integer().notNull(),
    playerIds: integer().array().notNull(),
    games: smallint().notNull(),
    ...onIce(),
    days: integer().array().notNull().default([]),
    /** Big-endian floats. */
    running: bytea().notNull().default(sql`''`),
  },
  (table) => [index().on(table.snapshotId, table.season, table.type, table.kind, table.teamId)],
);

/** How a skater's shifts in one game went, at all strengths. */
export const shiftGames = pgTable(
  "shift_games",
  {
    ...ofSeason(),
    gameId: integer().notNull(),
    playerId: integer().notNull(),
    teamId: integer().notNull(),
    seconds: smallint().notNull(),
    ...shiftPerformance(),
  },
  (table) => [
    index().on(table.snapshotId, table.season, table.playerId),
    index().on(table.snapshotId, table.season, table.wpax),
  ],
);

/** A packed `GameStory`. */
export const gameStories = pgTable(
  "game_stories",
  { ...ofSeason(), gameId: integer().notNull(), packed: bytea().notNull() },
  (table) => [index().on(table.snapshotId, table.gameId)],
);
