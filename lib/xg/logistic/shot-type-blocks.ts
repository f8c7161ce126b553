import { SHOT_TYPES } from "#lib/hockey/game.ts";
import type { Shots } from "../shots.ts";
import { ANGLE, DISTANCE } from "./axes.ts";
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

const WING: Axis = {
  name: "wing",
  knots: [-30, -10, -3, 3, 10, 30],
  describe: (feet) => `${Math.abs(feet)} ft toward the ${feet > 0 ? "off" : "own"} wing`,
  read: (shots, row) => shots.offWing[row],
};

/** The wrist shot, first in the list, is the baseline. */
export const shotType = blockOf("Shot type", [
  flags({ levels: BY_TYPE.levels.slice(1), levelOf: (shots, row) => shots.shotType[row] - 1 }),
]);

export const typeGeometry = blockOf("Shot type by place and strength", [
  curves(BY_TYPE, DISTANCE),
  curves(BY_TYPE, ANGLE),
  flags({
    levels: typeLevels("advantage", "With more skaters: "),
    levelOf: (shots, row) => (shots.ownSkaters[row] > shots.opposingSkaters[row] ? shots.shotType[row] : -1),
  }),
]);

export const hands = blockOf("Off wing and glove side", [
  curves(BY_TYPE, WING),
  curves<Shots>(everyShot("any_type", "Any shot"), WING),
  {
    terms: [flag("glove_side", "From the goalie's glove side")],
    write: (shots, row, first, put) => put(first, Number(shots.gloveSide[row] > 0)),
  },
]);
