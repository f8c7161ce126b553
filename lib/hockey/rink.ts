import type { Side } from "./game.ts";

/** A regulation rink, in feet from centre ice. */
export const RINK = {
  halfLength: 100,
  halfWidth: 42.5,
  cornerRadius: 28,
  goalLine: 89,
  blueLine: 25,
  faceoffX: 69,
  faceoffY: 22,
  circleRadius: 15,
  netHalfWidth: 3,
} as const;

/** Multiply a game coordinate by this to see it as `side` does, attacking x = 89. */
export function attackSign(side: Side): 1 | -1 {
  return side === "home" ? 1 : -1;
}

export function distanceToNet(x: number, y: number): number {
  return Math.sqrt((RINK.goalLine - x) ** 2 + y ** 2);
}

/** Radians over a half-turn: 0 straight on, π/2 on the goal line, π directly behind the net. */
export function angleToNet(x: number, y: number): number {
  return Math.atan2(Math.abs(y), RINK.goalLine - x);
}
