import { greatest } from "d3-array";
import type { Side } from "#lib/hockey/game.ts";
import type { WinCurve } from "./win-probability.ts";

/** The scoring side's chance of winning, just before a goal and just after. */
export interface Swing {
  before: number;
  after: number;
}

type Scored = { second: number; side: Side };

/** A curve has a point on each side of every jump. Goals of one second share theirs. */
export function swingOf(curve: WinCurve, { second, side }: Scored): Swing | undefined {
  const chances = curve.flatMap(([at, home]) => (at === second ? (side === "home" ? home : 1 - home) : []));
  return chances.length > 0 ? { before: chances[0], after: chances[chances.length - 1] } : undefined;
}

/** The winners' goal that did most for their chance. Undefined if they scored only in a shootout. */
export function turningPoint<Goal extends Scored>(curve: WinCurve, goals: readonly Goal[], winner: Side) {
  const swings = goals.flatMap((goal) => {
    const swing = goal.side === winner && swingOf(curve, goal);
    return swing ? { goal, ...swing } : [];
  });
  return greatest(swings, ({ before, after }) => after - before);
}
