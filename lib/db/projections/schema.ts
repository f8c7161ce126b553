// The tables of the projections dataset. `season` is the one whose part holds the row.

import { index, integer, jsonb, pgTable, primaryKey, real, smallint, text } from "drizzle-orm/pg-core";
import type { Position } from "#lib/hockey/game.ts";
import type { Comparable } from "#lib/ratings/projections/comparables.ts";
import type { Horizon } from "#lib/ratings/projections/projector.ts";
import { ofSeason } from "../season-columns.ts";

const ofPlayer = () => ({ ...ofSeason(), playerId: integer().notNull() });

/**
 * A `Projection`. A season holds those of its own whole, of its rest, and of the next season. Those of the next are
 * superseded once it has a part of its own, which knows its imported format.
 */
export const projections = pgTable(
  "projections",
  {
    ...ofPlayer(),
    target: smallint().notNull(),
    horizon: text().$type<Horizon>().notNull(),
    position: text().$type<Position>().notNull(),
    age: smallint(),
    teamId: integer().notNull(),
    teamGames: smallint().notNull(),
    playChance: real().notNull(),
    games: real().notNull(),
    minutes: real(),
    goals: real(),
    goalsLow: real(),
    goalsHigh: real(),
    assists: real(),
    assistsLow: real(),
    assistsHigh: real(),
    points: real(),
    pointsLow: real(),
    pointsHigh: real(),
    war: real().notNull(),
    warLow: real().notNull(),
    warHigh: real().notNull(),
  },
  (table) => [
    index().on(table.snapshotId, table.target, table.horizon),
    index().on(table.snapshotId, table.playerId),
  ],
);

export const comparables = pgTable(
  "comparables",
  { ...ofPlayer(), nearest: jsonb().$type<Comparable[]>().notNull() },
  (table) => [primaryKey({ columns: [table.snapshotId, table.season, table.playerId] })],
);
