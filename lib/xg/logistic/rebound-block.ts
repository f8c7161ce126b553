import { EVENT_TYPES, type EventType } from "#lib/hockey/game.ts";
import { MERGED_GAP } from "../merged-clock.ts";
import { ANGLE, DISTANCE, degrees, WING } from "./axes.ts";
import { type Axis, blockOf, curves, flags, type Grouping } from "./curves.ts";
import { wordFor } from "./sequence-blocks.ts";
import { typeLevels } from "./shot-type-blocks.ts";

const ATTEMPTS: readonly EventType[] = ["block", "miss", "shot"];
const ATTEMPT_OF_TYPE = EVENT_TYPES.map((type) => ATTEMPTS.indexOf(type));

/** A grouping of rebounds alone: shots within 4 s of the side's last attempt. */
function rebounds(levels: Grouping["levels"], levelOf: Grouping["levelOf"]): Grouping {
  return {
    levels,
    levelOf: (shots, row) => (shots.attemptGap[row] === MERGED_GAP ? levelOf(shots, row) : -1),
  };
}

const ANY = rebounds([{ name: "rebound", label: "Rebound" }], () => 0);

const BY_RESULT = rebounds(
  ATTEMPTS.map((type) => ({ name: `rebound_${type}`, label: `Rebound of a ${wordFor(type)}` })),
  (shots, row) => ATTEMPT_OF_TYPE[shots.attemptType[row]],
);

const BY_RANGE = rebounds(
  [
    { name: "rebound_close", label: "Rebound inside 10 ft" },
    { name: "rebound_middle", label: "Rebound from 10 to 20 ft" },
    { name: "rebound_long", label: "Rebound from beyond 20 ft" },
  ],
  (shots, row) => Math.min(2, Math.floor(shots.distance[row] / 10)),
);

const TURN: Axis = {
  name: "turn",
  knots: [0, 0.3, 0.7, 1.3, 2.2],
  describe: (radians) => `goalie turns ${degrees(radians)}`,
  read: (shots, row) => shots.attemptTurn[row],
};

const LATERAL: Axis = {
  name: "lateral",
  knots: [0, 4, 10, 25, 50],
  describe: (feet) => `${feet} ft across the ice`,
  read: (shots, row) => shots.priorLateral[row],
};

export const rebound = blockOf("Rebounds", [
  curves(BY_RESULT, TURN),
  curves(BY_RANGE, TURN),
  curves(BY_RESULT, DISTANCE),
  curves(ANY, ANGLE),
  curves(ANY, WING),
  curves(ANY, LATERAL),
  flags(rebounds(typeLevels("rebound_by", "Rebound taken as: "), (shots, row) => shots.shotType[row])),
  flags(rebounds(typeLevels("rebound_off", "Rebound off: "), (shots, row) => shots.attemptShotType[row])),
]);
