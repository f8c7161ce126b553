import { EVENT_TYPES } from "#lib/hockey/game.ts";
import { MERGED_GAP } from "../merged-clock.ts";
import { type Block, flag } from "./block.ts";

const PRIOR_TYPES = ["faceoff", "hit", "giveaway", "takeaway", "block", "miss", "shot"] as const;
const PRIOR_EVENTS = PRIOR_TYPES.flatMap((type) => [
  { name: `their_${type}`, label: `the other side's ${type}` },
  { name: `own_${type}`, label: `own ${type}` },
]);
const SLOT_OF_TYPE = EVENT_TYPES.map((type) => PRIOR_TYPES.findIndex((prior) => prior === type));

export const priorEvent: Block = {
  label: "Previous event",
  terms: [
    { name: "prior_gap", label: "Time since it", unit: "log seconds" },
    { name: "prior_distance", label: "Distance from it", unit: "100 ft" },
    ...PRIOR_EVENTS.map(({ name, label }) => flag(`after_${name}`, `After ${label}`)),
    ...PRIOR_EVENTS.map(({ name, label }) => flag(`soon_after_${name}`, `Within 4 s of ${label}`)),
  ],
  write(shots, row, first, put) {
    put(first, Math.log(shots.priorGap[row] / 12));
    put(first + 1, shots.priorDistance[row] / 100);
    const slot = 2 * SLOT_OF_TYPE[shots.priorType[row]] + shots.priorSameSide[row];
    if (!(slot >= 0)) return;
    put(first + 2 + slot, 1);
    put(first + 2 + PRIOR_EVENTS.length + slot, Number(shots.priorGap[row] === MERGED_GAP));
  },
};
