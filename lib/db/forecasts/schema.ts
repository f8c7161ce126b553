// The tables of the forecasts dataset. Strengths and edges are in log-odds of winning.
import {
  boolean,
  date,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
} from "drizzle-orm/pg-core";
import type { Drivers, LikelyGoalie } from "#lib/forecasts/forecast.ts";
import type { GameType, Side } from "#lib/hockey/game.ts";
import { bytea } from "../bytea.ts";
import { ofSeason } from "../season-columns.ts";

const figure = () => doublePrecision().notNull();

/** Every team after every day of games, and on the day before opening night. */
export const teamStrengths = pgTable(
  "team_strengths",
  {
    ...ofSeason(),
    date: date().notNull(),
    teamId: integer().notNull(),
    abbrev: text().notNull(),
    /** In this season, playoffs included. */
    gp: smallint().notNull(),
    /** Against an average team on neutral ice: the sum of the five parts below. */
    strength: figure(),
    sd: figure(),
    attack: figure(),
    defence: figure(),
    specialTeams: figure(),
    /** Of its usual mix of starters. */
    goaltending: figure(),
    /** Of the skaters that it now dresses, against those that the other parts were learned from. */
    lineup: figure().default(0),
    /** In regulation, by both sides of an average game. */
    leagueGoals: figure(),
  },
  (table) => [primaryKey({ columns: [table.snapshotId, table.season, table.date, table.teamId] })],
);

/** A played game's forecast as it stood that morning, and a fixture's as it stands now. */
export const gameForecasts = pgTable(
  "game_forecasts",
  {
    ...ofSeason(),
    gameId: integer().notNull(),
    type: text().$type<GameType>().notNull(),
    date: date().notNull(),
    homeTeamId: integer().notNull(),
    awayTeamId: integer().notNull(),
    homeAbbrev: text().notNull(),
    awayAbbrev: text().notNull(),
    homeWin: figure(),
    extraTime: figure(),
    /** Expected final scores. */
    homeGoals: figure(),
    awayGoals: figure(),
    /** Expected of both sides in regulation. With the edge, it gives the chance of every score. */
    goals: figure(),
    drivers: jsonb().$type<Drivers>().notNull(),
    /** Likeliest first. */
    goalies: jsonb().$type<Record<Side, LikelyGoalie[]>>().notNull(),
    /** It rests on xG from the bootstrap, which was fitted on later games too. */
    bootstrap: boolean().notNull(),
    // Null until the game is played.
    homeWinLineups: doublePrecision(),
    faceoffDrivers: jsonb().$type<Drivers>(),
    homeWon: boolean(),
  },
  (table) => [
    primaryKey({ columns: [table.snapshotId, table.gameId] }),
    index().on(table.snapshotId, table.season, table.date),
  ],
);

/** The packed `ForecastState` after a season's last game, which the next season starts from. */
export const forecastStates = pgTable(
  "forecast_states",
  { ...ofSeason(), packed: bytea().notNull() },
  (table) => [primaryKey({ columns: [table.snapshotId, table.season] })],
);
