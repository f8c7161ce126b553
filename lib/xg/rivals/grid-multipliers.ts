import { EVENT_TYPES, SHOT_TYPES } from "#lib/hockey/game.ts";
import { RINK } from "#lib/hockey/rink.ts";
import { clamp } from "#lib/stats/clamp.ts";
import { MERGED_GAP } from "../merged-clock.ts";
import type { Shots } from "../shots.ts";

export const GRID_STATES = ["5v5", "4v4", "3v3", "PPv4", "PPv3", "SH"] as const;
export type GridState = (typeof GRID_STATES)[number];

/** The shooter's side's lead; the ends take in everything beyond them. */
export const GRID_LEADS = [-3, -2, -1, 0, 1, 2, 3] as const;

/** One strength state's multipliers. */
export interface Multipliers {
  /** The state's level against the 5v5 grid, which thin shot types are held near. */
  level: number;
  rebound: number;
  rush: number;
  /** In the order of `SHOT_TYPES`. */
  shotType: number[];
  /** In the order of `GRID_LEADS`; all 1 in a state too thin to split by score. */
  lead: number[];
}

/** Shots that share every multiplier. */
export interface Cell {
  state: GridState;
  rebound: boolean;
  rush: boolean;
  shotType: number;
  lead: number;
}

export const CELLS: readonly Cell[] = GRID_STATES.flatMap((state) =>
  [false, true].flatMap((rebound) =>
    [false, true].flatMap((rush) =>
      SHOT_TYPES.flatMap((_, shotType) =>
        GRID_LEADS.map((_, lead) => ({ state, rebound, rush, shotType, lead })),
      ),
    ),
  ),
);

const SAVE = EVENT_TYPES.indexOf("shot");
const MISS = EVENT_TYPES.indexOf("miss");
const STATES_SPLIT_BY_SCORE: readonly GridState[] = ["5v5", "PPv4"];
/** Each multiplier starts from this many goals scored exactly as expected, so that none is ever 0. */
const PRIOR_GOALS = 3;
const MOST_CYCLES = 50;
const SETTLED = 1e-3;

export function stateOf(shots: Shots, row: number): GridState {
  const own = shots.ownSkaters[row];
  const opposing = shots.opposingSkaters[row];
  if (own < opposing) return "SH";
  if (own > opposing) return opposing <= 3 ? "PPv3" : "PPv4";
  return own >= 5 ? "5v5" : own === 4 ? "4v4" : "3v3";
}

/** A row's index in `CELLS`. On the merged clock both a rebound and a rush are within 4 s. */
export function cellOf(shots: Shots, row: number): number {
  const soon = shots.priorGap[row] === MERGED_GAP;
  const prior = shots.priorType[row];
  const rush = soon && shots.priorX[row] < RINK.blueLine;
  const rebound = soon && shots.priorSameSide[row] === 1 && (prior === SAVE || prior === MISS);
  const flags = (GRID_STATES.indexOf(stateOf(shots, row)) * 2 + +rebound) * 2 + +rush;
  const lead = clamp(shots.lead[row], -3, 3) + 3;
  return (flags * SHOT_TYPES.length + shots.shotType[row]) * GRID_LEADS.length + lead;
}

export function multiplierOf(cell: Cell, { level, rebound, rush, shotType, lead }: Multipliers): number {
  return (
    level * (cell.rebound ? rebound : 1) * (cell.rush ? rush : 1) * shotType[cell.shotType] * lead[cell.lead]
  );
}

/**
 * Sets each multiplier in turn to its shots' goals over what the others expect of them, and cycles until
 * none moves. `goals` and `expected` (before these multipliers) are by cell.
 */
export function fitMultipliers(state: GridState, goals: Float64Array, expected: Float64Array): Multipliers {
  const cells = [...CELLS.keys()].filter((index) => CELLS[index].state === state && expected[index] > 0);
  const fitted = {
    level: 1,
    rebound: 1,
    rush: 1,
    shotType: SHOT_TYPES.map(() => 1),
    lead: GRID_LEADS.map(() => 1),
  };
  let moved = Number.POSITIVE_INFINITY;
  const refit = (current: number, applies: (cell: Cell) => boolean) => {
    let scored = PRIOR_GOALS;
    let due = PRIOR_GOALS;
    for (const index of cells) {
      const cell = CELLS[index];
      if (!applies(cell)) continue;
      scored += goals[index];
      due += (expected[index] * multiplierOf(cell, fitted)) / current;
    }
    moved = Math.max(moved, Math.abs(scored / due - current));
    return scored / due;
  };
  if (state !== "5v5") fitted.level = refit(1, () => true);
  for (let cycle = 0; cycle < MOST_CYCLES && moved > SETTLED; cycle++) {
    moved = 0;
    fitted.rebound = refit(fitted.rebound, (cell) => cell.rebound);
    fitted.rush = refit(fitted.rush, (cell) => cell.rush);
    fitted.shotType = fitted.shotType.map((value, type) => refit(value, (cell) => cell.shotType === type));
    if (!STATES_SPLIT_BY_SCORE.includes(state)) continue;
    fitted.lead = fitted.lead.map((value, lead) => refit(value, (cell) => cell.lead === lead));
  }
  return fitted;
}
