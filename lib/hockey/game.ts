import type { LeagueId } from "./league.ts";
import type { Season } from "./season.ts";

export const SIDES = ["home", "away"] as const;
export type Side = (typeof SIDES)[number];

export const GAME_TYPES = ["regular", "playoffs"] as const;
export type GameType = (typeof GAME_TYPES)[number];

/** `F` is a forward whose feed does not say which. */
export type Position = "C" | "L" | "R" | "F" | "D" | "G";

/** A player is compared with those of the same group. */
export const POSITION_GROUPS = ["F", "D", "G"] as const;
export type PositionGroup = (typeof POSITION_GROUPS)[number];
export const positionGroup = (position: Position): PositionGroup =>
  position === "D" || position === "G" ? position : "F";

export type Hand = "L" | "R";
export type Ending = "regulation" | "overtime" | "shootout";
export type ShiftSource = "recorded" | "estimated" | "none";

/** `shot` is a save. `other` keeps a type that a feed added later. Stored by position: only append. */
export const EVENT_TYPES = [
  "faceoff",
  "hit",
  "giveaway",
  "takeaway",
  "block",
  "miss",
  "shot",
  "goal",
  "penalty",
  "delayed_penalty",
  "stoppage",
  "period_start",
  "period_end",
  "other",
] as const;
export type EventType = (typeof EVENT_TYPES)[number];

/** Stored by position: only append. */
export const SHOT_TYPES = [
  "wrist",
  "snap",
  "slap",
  "backhand",
  "tip",
  "deflection",
  "wraparound",
  "poke",
  "bat",
  "other",
] as const;
export type ShotType = (typeof SHOT_TYPES)[number];

/** A team as it was named that season. */
export interface Team {
  id: number;
  abbrev: string;
  place: string;
  name: string;
  /** The same through changes of id, name or city. */
  franchise: string;
}

export interface RosterSpot {
  playerId: number;
  side: Side;
  firstName: string;
  lastName: string;
  position: Position;
  sweater: number | null;
  /** Shooting hand, or a goalie's catching hand. */
  hand: Hand | null;
  birthDate: string | null;
}

/** Who is on the ice, by count. An extra attacker is a skater. */
export interface Manpower {
  homeSkaters: number;
  awaySkaters: number;
  homeGoalieIn: boolean;
  awayGoalieIn: boolean;
}

export interface GameEvent extends Manpower {
  id: number;
  type: EventType;
  period: number;
  /** Seconds since the opening faceoff, as recorded. */
  second: number;
  /** Whose event it is: the shooter's (a block too), faceoff winner's, hitter's or offender's. */
  side: Side | null;
  /** Feet from centre ice, turned so that the home team attacks x = 89 all game. */
  x: number | null;
  y: number | null;
  /** Shooter, faceoff winner, hitter, offender, or who gave or took the puck. */
  playerId: number | null;
  /** Blocker, faceoff loser, the player hit, or who drew the penalty. */
  opponentId: number | null;
  /** The goalie facing an unblocked attempt; null at an empty net. */
  goalieId: number | null;
  assistIds: number[];
  /** Set on every unblocked attempt. */
  shotType: ShotType | null;
  penaltyShot: boolean;
  penaltyMinutes: number;
  /** The feed's word for a penalty or a stoppage: `tripping`, `icing`. */
  reason: string | null;
}

/** One player's turn on the ice, in game seconds, within one period. Goalies have them too. */
export interface Shift {
  playerId: number;
  start: number;
  end: number;
}

/** A finished game, repaired. The shootout shows only in the final score and the ending. */
export interface Game {
  league: LeagueId;
  id: number;
  season: Season;
  type: GameType;
  /** The league's calendar day, `YYYY-MM-DD`. */
  date: string;
  /** UTC, ISO 8601. */
  startTime: string;
  venue: string;
  home: Team;
  away: Team;
  homeScore: number;
  awayScore: number;
  ending: Ending;
  /** Playing time, overtime included. */
  seconds: number;
  roster: RosterSpot[];
  /** By the clock, then in the feed's order. */
  events: GameEvent[];
  shiftSource: ShiftSource;
  shifts: Shift[];
  /** The players that a goal's own row lists as on the ice, by event id, where the feed has such lists. */
  onIceForGoals?: Record<number, number[]>;
  /** How many times each kind of fault in the feed was repaired. */
  repairs: Record<string, number>;
}

export const PERIOD_SECONDS = 1200;
export const REGULATION_SECONDS = 3 * PERIOD_SECONDS;
/** Overtime in the regular season. */
export const SHORT_OVERTIME_SECONDS = 300;
/** On one side at full strength. */
export const FULL_SKATERS = 5;
/** On one side, the goalie included. */
export const MOST_PLAYERS = FULL_SKATERS + 1;
export const MINOR_SECONDS = 120;
export const MAJOR_SECONDS = 300;

export function periodStart(period: number): number {
  return (period - 1) * PERIOD_SECONDS;
}

/** Overtime is short only in the regular season. */
export function periodLength(period: number, type: GameType): number {
  return period > 3 && type === "regular" ? SHORT_OVERTIME_SECONDS : PERIOD_SECONDS;
}

export function otherSide(side: Side): Side {
  return side === "home" ? "away" : "home";
}

export function homeWon({ homeScore, awayScore }: Game): boolean {
  return homeScore > awayScore;
}

export function sameManpower(a: Manpower, b: Manpower): boolean {
  return (
    a.homeSkaters === b.homeSkaters &&
    a.awaySkaters === b.awaySkaters &&
    a.homeGoalieIn === b.homeGoalieIn &&
    a.awayGoalieIn === b.awayGoalieIn
  );
}

/** Each side's players, the goalie included, so that pulling a goalie changes neither. */
export function playerCounts(on: Manpower): [home: number, away: number] {
  return [on.homeSkaters + Number(on.homeGoalieIn), on.awaySkaters + Number(on.awayGoalieIn)];
}

/** How many more players `side` has than its opponent, so that an extra attacker makes no power play. */
export function playerEdge(on: Manpower, side: Side): number {
  const [home, away] = playerCounts(on);
  return side === "home" ? home - away : away - home;
}

export function isUnblockedAttempt(event: GameEvent): boolean {
  return event.type === "shot" || event.type === "miss" || event.type === "goal";
}

/** Whether an event is an unblocked attempt at `side`'s net. */
export function facesNet(event: GameEvent, side: Side): boolean {
  return isUnblockedAttempt(event) && event.side === otherSide(side);
}

export function isAttempt(event: GameEvent): boolean {
  return event.type === "block" || isUnblockedAttempt(event);
}
