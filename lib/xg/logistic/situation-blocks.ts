import { skaterPair } from "#lib/hockey/strength.ts";
import { clamp } from "#lib/stats/clamp.ts";
import type { Shots } from "../shots.ts";
import { type Block, flag, scaledAngle, scaledDistance } from "./block.ts";

/** With 5v5, the baseline, these and `other` make the ten strength states. */
const PAIRS = [
  [5, 4],
  [5, 3],
  [4, 3],
  [4, 5],
  [6, 5],
  [6, 4],
  [4, 4],
  [3, 3],
] as const;
const STATES = [...PAIRS.map(([own, opposing]) => skaterPair(own, opposing)), "other"];
const BASELINE = -1;

function stateOf(shots: Shots, row: number): number {
  const own = shots.ownSkaters[row];
  const opposing = shots.opposingSkaters[row];
  if (own === 5 && opposing === 5) return BASELINE;
  const state = PAIRS.findIndex((pair) => pair[0] === own && pair[1] === opposing);
  return state < 0 ? PAIRS.length : state;
}

export const strength: Block = {
  label: "Strength state",
  terms: [...STATES.map((state) => flag(`strength_${state}`, state)), flag("own_net_empty", "Own net empty")],
  write(shots, row, first, put) {
    const state = stateOf(shots, row);
    if (state !== BASELINE) put(first + state, 1);
    put(first + STATES.length, shots.ownNetEmpty[row]);
  },
};

export const strengthGeometry: Block = {
  label: "Geometry by strength",
  terms: STATES.flatMap((state) => [
    { name: `${state}_distance`, label: `${state}: distance`, unit: "10 ft" },
    { name: `${state}_angle`, label: `${state}: angle`, unit: "radian" },
    { name: `${state}_distance_x_angle`, label: `${state}: distance × angle`, unit: "10 ft × radian" },
  ]),
  write(shots, row, first, put) {
    const state = stateOf(shots, row);
    if (state === BASELINE) return;
    const distance = scaledDistance(shots.distance[row]);
    const angle = scaledAngle(shots.angle[row]);
    put(first + 3 * state, distance);
    put(first + 3 * state + 1, angle);
    put(first + 3 * state + 2, distance * angle);
  },
};

export const gameState: Block = {
  label: "Game state",
  terms: [
    { name: "lead", label: "Lead, up to two", unit: "goal" },
    flag("home", "Home side"),
    flag("playoffs", "Playoffs"),
    flag("second_period", "Second period"),
  ],
  write(shots, row, first, put) {
    put(first, clamp(shots.lead[row], -2, 2));
    put(first + 1, shots.isHome[row]);
    put(first + 2, shots.isPlayoffs[row]);
    put(first + 3, Number(shots.period[row] === 2));
  },
};
