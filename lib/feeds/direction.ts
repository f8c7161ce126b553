import { type GameEvent, isAttempt, type ShotType } from "#lib/hockey/game.ts";
import { countRepair } from "#lib/hockey/repairs.ts";
import { attackSign, RINK } from "#lib/hockey/rink.ts";
import { clamp } from "#lib/stats/clamp.ts";

/** The sign of the recorded x at the net that the home team attacks; 0 when unknown. */
export type Direction = number;

/** An event still in the feed's coordinates, with what the feed says about direction. */
export interface Unturned {
  event: GameEvent;
  /** From the side that the home team is said to defend. */
  statedDirection: Direction;
  /** From the event's own zone. */
  zoneDirection: Direction;
}

/** How many attempts in a row at the other end it takes to believe that the ends have changed. */
const CONVICTION = 6;
/** Fewer after an intermission, which is when a scorer most often loses track. */
const CARRIED_CONVICTION = 2;
const CLOSE_RANGE: ReadonlySet<ShotType | null> = new Set(["tip", "deflection", "wraparound"]);

/** The direction under which an attempt was taken in the attacking half. */
export function attemptDirection(event: GameEvent): Direction {
  return isAttempt(event) && event.side ? Math.sign(event.x ?? 0) * attackSign(event.side) : 0;
}

function turn(event: GameEvent, direction: Direction): void {
  if (direction >= 0 || event.x === null || event.y === null) return;
  event.x = 0 - event.x;
  event.y = 0 - event.y;
}

/** Nobody tips a puck at a goalie from in front of their own net. */
function isMirroredTip(event: GameEvent): boolean {
  if (event.goalieId === null || !event.side || !CLOSE_RANGE.has(event.shotType)) return false;
  return (event.x ?? 0) * attackSign(event.side) < RINK.circleRadius - RINK.faceoffX;
}

/**
 * Turns every event so that the home team attacks x = 89. An event's own zone decides, checked against
 * where the attempts before it were taken; when the two differ on an attempt, the attacking end wins.
 * Nothing after an attempt, and not its result, bears on it.
 */
export function turnEvents(rows: readonly Unturned[], repairs: Record<string, number>): void {
  // Positive while the stated side (or, without one, the period's parity) fits recent attempts.
  let lean = 0;
  let period = 1;
  let undecided: [GameEvent, Direction][] = [];
  for (const { event, statedDirection, zoneDirection } of rows) {
    if (event.x === null) continue;
    if (event.period !== period) lean = Math.sign(lean) * Math.min(Math.abs(lean), CARRIED_CONVICTION);
    period = event.period;
    const base = statedDirection || (event.period % 2 ? 1 : -1);
    const expected = Math.sign(lean) * base || statedDirection;
    const attacking = attemptDirection(event);
    const disputed = zoneDirection * expected < 0;
    const direction = (disputed && attacking) || zoneDirection || expected || attacking;
    if (direction === 0) {
      undecided.push([event, base]);
      continue;
    }
    for (const [early, earlyBase] of undecided) turn(early, direction * base * earlyBase);
    undecided = [];

    if (attacking && Math.abs(event.x) > RINK.blueLine) {
      lean = clamp(lean + attacking * base, -CONVICTION, CONVICTION);
    } else if (lean === 0) lean = zoneDirection * base;

    turn(event, direction);
    if (direction !== (statedDirection || expected || direction)) countRepair(repairs, "direction");
    if (isMirroredTip(event)) {
      turn(event, -1);
      countRepair(repairs, "mirrored_tip");
    }
  }
}
