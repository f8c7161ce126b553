// A sheet for each game, and sums for each season. Those have a row per strength filter, so always read exactly one.
// Sums have a default so that a new one's column can be added to tables that hold rows.

import {
  boolean,
  date,
  doublePrecision,
  index,
  integer,
  pgTable,
  primaryKey,
  smallint,
  text,
} from "drizzle-orm/pg-core";
import type { GameType, ShiftSource } from "#lib/hockey/game.ts";
import type { Strength } from "#lib/hockey/strength.ts";
import { recordFrom } from "#lib/stats/record-from.ts";
import type { Subject } from "#lib/totals/subject.ts";
import { OFF_ICE_SUMS, STORED_SUMS } from "#lib/totals/sums.ts";
import { bytea } from "../bytea.ts";

function columnsOf<Name extends string, Column>(names: readonly Name[], column: () => Column) {
  return recordFrom(names, () => column());
}

type SumName<S extends Subject, Kind extends "reals" | "counts"> = (typeof STORED_SUMS)[S][Kind][number];

function seasonColumns<S extends Subject>(subject: S) {
  return {
    snapshotId: integer().notNull(),
    teamId: integer().notNull(),
    /** Of the row's last game. */
    date: date().notNull(),
    ...columnsOf(STORED_SUMS[subject].reals as SumName<S, "reals">[], () =>
      doublePrecision().notNull().default(0),
    ),
    ...columnsOf(STORED_SUMS[subject].counts as SumName<S, "counts">[], () => integer().notNull().default(0)),
    season: smallint().notNull(),
    isHome: boolean().notNull(),
    strength: text().$type<Strength>().notNull(),
    type: text().$type<GameType>().notNull(),
    shiftSource: text().$type<ShiftSource>().notNull(),
  };
}

const player = () => ({ playerId: integer().notNull() });
const offIce = <Name extends string>(names: readonly Name[]) => names.map((name) => `off_${name}` as const);

/** Each game's packed `Sheet`. The other columns say which sheets a query needs. */
export const gameSheets = pgTable(
  "game_sheets",
  {
    snapshotId: integer().notNull(),
    gameId: integer().notNull(),
    /** A hash of `packed`. */
    digest: doublePrecision().notNull(),
    date: date().notNull(),
    homeTeamId: integer().notNull(),
    awayTeamId: integer().notNull(),
    season: smallint().notNull(),
    type: text().$type<GameType>().notNull(),
    playerIds: integer().array().notNull(),
    packed: bytea().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.snapshotId, table.gameId] }),
    index().on(table.snapshotId, table.season, table.date),
  ],
);

/**
 * Where `shift_source` is `none`, ice time and on-ice sums are 0. Where there are shifts, a skater has no
 * row at a strength they did not play.
 */
export const skaterSeasons = pgTable(
  "skater_seasons",
  {
    ...player(),
    ...seasonColumns("skaters"),
    ...columnsOf(offIce(OFF_ICE_SUMS.counts), () => integer().notNull().default(0)),
    ...columnsOf(offIce(OFF_ICE_SUMS.reals), () => doublePrecision().notNull().default(0)),
  },
  (table) => [index().on(table.snapshotId, table.season, table.strength), index().on(table.playerId)],
);

export const goalieSeasons = pgTable(
  "goalie_seasons",
  { ...player(), ...seasonColumns("goalies") },
  (table) => [index().on(table.snapshotId, table.season, table.strength)],
);

export const teamSeasons = pgTable("team_seasons", seasonColumns("teams"), (table) => [
  index().on(table.snapshotId, table.season, table.strength),
]);

export const SEASON_SUMS = { skaters: skaterSeasons, goalies: goalieSeasons, teams: teamSeasons };
