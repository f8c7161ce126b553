import {
  type EventType,
  type Game,
  type GameEvent,
  REGULATION_SECONDS,
  SHORT_OVERTIME_SECONDS,
  type ShotType,
  type Side,
} from "#lib/hockey/game.ts";
import { countRepair } from "#lib/hockey/repairs.ts";
import { RINK } from "#lib/hockey/rink.ts";

/** Stands in for a missing type, which would otherwise mark goals: only they ever lack one. */
export const COMMONEST_SHOT_TYPE: ShotType = "wrist";

const SECONDS_BEFORE_SHOOTOUT = REGULATION_SECONDS + SHORT_OVERTIME_SECONDS;
const BOARDS_TOLERANCE_FEET = 3;

/** An event at five on five with nobody and nowhere, for an adapter to fill in. */
export function blankEvent(id: number, type: EventType, period: number, second: number): GameEvent {
  return {
    id,
    type,
    period,
    second,
    side: null,
    x: null,
    y: null,
    playerId: null,
    opponentId: null,
    goalieId: null,
    assistIds: [],
    shotType: null,
    penaltyShot: false,
    penaltyMinutes: 0,
    reason: null,
    homeSkaters: 5,
    awaySkaters: 5,
    homeGoalieIn: true,
    awayGoalieIn: true,
  };
}

/** Gives an event its place, in feet, if that is on the rink. */
export function place(event: GameEvent, x: number, y: number, repairs: Record<string, number>): void {
  if (Math.max(Math.abs(x) - RINK.halfLength, Math.abs(y) - RINK.halfWidth) > BOARDS_TOLERANCE_FEET) {
    countRepair(repairs, "off_rink");
    return;
  }
  // Adding zero turns -0, which would not survive storage, into 0.
  event.x = x + 0;
  event.y = y + 0;
}

/** A player's id if the line-up has it, and otherwise null. */
export function knownPlayer(
  playerId: number | null | undefined,
  { roster, repairs }: Pick<Game, "roster" | "repairs">,
) {
  if (!playerId) return null;
  if (roster.some((spot) => spot.playerId === playerId)) return playerId;
  countRepair(repairs, "unknown_player");
  return null;
}

export const GOALIE_IN = { home: "homeGoalieIn", away: "awayGoalieIn" } as const;
const SKATERS = { home: "homeSkaters", away: "awaySkaters" } as const;

/** Swaps a goalie for an extra attacker, or back. */
export function setGoalie(event: GameEvent, side: Side, goalieIn: boolean): void {
  if (event[GOALIE_IN[side]] === goalieIn) return;
  event[GOALIE_IN[side]] = goalieIn;
  event[SKATERS[side]] = Math.max(3, event[SKATERS[side]] + (goalieIn ? -1 : 1));
}

export function gameLength(lastEventSecond: number, shootout: boolean): Pick<Game, "ending" | "seconds"> {
  const seconds = Math.max(shootout ? SECONDS_BEFORE_SHOOTOUT : REGULATION_SECONDS, lastEventSecond);
  return {
    ending: shootout ? "shootout" : seconds > REGULATION_SECONDS ? "overtime" : "regulation",
    seconds,
  };
}
