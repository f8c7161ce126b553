import { MERGED_GAP, MERGED_SECONDS } from "../merged-clock.ts";
import type { Axis } from "./curves.ts";

export function degrees(radians: number): string {
  return `${Math.round((radians * 180) / Math.PI)}°`;
}

export const DISTANCE: Axis = {
  name: "distance",
  knots: [0, 8, 15, 25, 40, 65],
  describe: (feet) => `from ${feet} ft`,
  read: (shots, row) => shots.distance[row],
};

export const ANGLE: Axis = {
  name: "angle",
  knots: [0, 0.5, 1, 1.5, 2.2],
  describe: (radians) => `at ${degrees(radians)}`,
  read: (shots, row) => shots.angle[row],
};

export const WING: Axis = {
  name: "wing",
  knots: [-30, -10, -3, 3, 10, 30],
  describe: (feet) => `${Math.abs(feet)} ft toward the ${feet > 0 ? "off" : "own"} wing`,
  read: (shots, row) => shots.offWing[row],
};

export function gapAxis(knots: readonly number[], read: Axis["read"]): Axis {
  return {
    name: "gap",
    knots: [MERGED_GAP, ...knots],
    describe: (gap) => (gap === MERGED_GAP ? `within ${MERGED_SECONDS} s` : `about ${gap} s before`),
    read,
  };
}
