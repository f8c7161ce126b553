// What a forecast says. Strengths and edges share one scale: log-odds of winning.

import { sum } from "d3-array";

/** Why the home side is favoured, in parts that add up to its edge. */
export interface Drivers {
  /** The gap in attack, defence and special teams. */
  skaters: number;
  /** The gap between the two sides' likely goalies, or their starters. */
  goaltending: number;
  homeIce: number;
  rest: number;
  /** What the skaters who dressed, or are expected to, add to those that the strengths were learned from. */
  lineups: number;
}

export function edgeOf(drivers: Drivers): number {
  return sum(Object.values(drivers));
}

export interface LikelyGoalie {
  playerId: number;
  /** Of starting. A side's chances leave room for a goalie who has not yet played for it. */
  chance: number;
  /** Over an average goalie. */
  edge: number;
}
