import { boolean, doublePrecision, index, integer, pgTable, real, smallint, text } from "drizzle-orm/pg-core";
import type { EventType, ShotType } from "#lib/hockey/game.ts";
import type { Situation } from "#lib/hockey/strength.ts";
import type { ShotKind } from "#lib/xg/shots.ts";

/** One row per unblocked attempt, seen from the shooter's side. Reach them through their games' ids. */
export const shots = pgTable(
  "shots",
  {
    snapshotId: integer().notNull(),
    gameId: integer().notNull(),
    xgUnadjusted: doublePrecision().notNull(),
    xgShooterAdj: doublePrecision().notNull(),
    xgGoalieAdj: doublePrecision().notNull(),
    xgFullyAdj: doublePrecision().notNull(),
    eventId: integer().notNull(),
    teamId: integer().notNull(),
    shooterId: integer(),
    goalieId: integer(),
    /** Feet as recorded, attacking x = 89. */
    x: real(),
    y: real(),
    /** Feet and radians as the model saw them, after the rink map. */
    distance: real(),
    angle: real(),
    xgOnGoal: real(),
    baseLogit: real().notNull(),
    geometryLogit: real().notNull(),
    environment: real().notNull(),
    shooterTalent: real().notNull(),
    goalieTalent: real().notNull(),
    /** Seconds since the previous event, with 0 to 4 merged. */
    priorGap: real(),
    /** Its place among the game's events. */
    eventIndex: smallint().notNull(),
    period: smallint().notNull(),
    second: smallint().notNull(),
    ownSkaters: smallint().notNull(),
    opposingSkaters: smallint().notNull(),
    lead: smallint().notNull(),
    isHome: boolean().notNull(),
    goal: boolean().notNull(),
    onGoal: boolean().notNull(),
    priorSameSide: boolean().notNull(),
    kind: text().$type<ShotKind>().notNull(),
    /** Null for a penalty shot, which counts only at `all`. */
    situation: text().$type<Situation>(),
    shotType: text().$type<ShotType>().notNull(),
    priorType: text().$type<EventType>(),
    /** Skaters on the ice; null where no shifts say. */
    skatersFor: integer().array().$type<readonly number[]>(),
    skatersAgainst: integer().array().$type<readonly number[]>(),
  },
  (table) => [index().on(table.snapshotId, table.gameId)],
);
