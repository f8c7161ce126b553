import { SHOT_TYPES } from "#lib/hockey/game.ts";
import { RINK } from "#lib/hockey/rink.ts";
import type { Shots } from "../shots.ts";
import { ANGLE, DISTANCE, degrees, WING } from "./axes.ts";
import { flag } from "./block.ts";
import { type Axis, blockOf, curves, everyShot, flags, type Grouping } from "./curves.ts";

/** One level per shot type. */
export function typeLevels(prefix: string, label: string): Grouping["levels"] {
  return SHOT_TYPES.map((type) => ({ name: `${prefix}_${type}`, label: `${label}${type}` }));
}

const BY_TYPE: Grouping = {
  levels: typeLevels("type", "Shot type "),
  levelOf: (shots, row) => shots.shotType[row],
};

const WING_ANGLE: Axis = {
  name: "wing_angle",
  knots: [-1.6, -1, -0.5, 0, 0.5, 1, 1.6],
  describe: (radians) => `at ${degrees(Math.abs(radians))} on the ${radians > 0 ? "off" : "own"} wing`,
  read: (shots, row) => Math.sign(shots.offWing[row]) * shots.angle[row],
};

const DEPTH: Axis = {
  name: "depth",
  knots: [0, 4, 8, 14, 24, 39],
  describe: (feet) => `${feet} ft out from the goal line`,
  read: (shots, row) => RINK.goalLine - shots.x[row],
};

/** The wrist shot, first in the list, is the baseline. */
export const shotType = blockOf("Shot type", [
  flags({ levels: BY_TYPE.levels.slice(1), levelOf: (shots, row) => shots.shotType[row] - 1 }),
]);

export const typeGeometry = blockOf("Shot type by place and strength", [
  curves(BY_TYPE, DISTANCE),
  curves(BY_TYPE, ANGLE),
  curves(BY_TYPE, DEPTH),
  flags({
    levels: typeLevels("advantage", "With more skaters: "),
    levelOf: (shots, row) => (shots.ownSkaters[row] > shots.opposingSkaters[row] ? shots.shotType[row] : -1),
  }),
]);

export const hands = blockOf("Off wing and glove side", [
  curves(BY_TYPE, WING),
  curves(BY_TYPE, WING_ANGLE),
  curves<Shots>(everyShot("any_type", "Any shot"), WING),
  {
    terms: [flag("glove_side", "From the goalie's glove side")],
    write: (shots, row, first, put) => put(first, Number(shots.gloveSide[row] > 0)),
  },
]);
