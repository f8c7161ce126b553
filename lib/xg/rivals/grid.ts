import { logit } from "#lib/stats/sigmoid.ts";
import { rowsWhere } from "../shot-columns.ts";
import type { ShotModel } from "../shot-model.ts";
import type { Shots } from "../shots.ts";
import { boxOf, boxRates } from "./grid-boxes.ts";
import {
  CELLS,
  cellOf,
  fitMultipliers,
  GRID_STATES,
  type GridState,
  type Multipliers,
  multiplierOf,
  stateOf,
} from "./grid-multipliers.ts";
import { rinkMultipliers } from "./grid-rinks.ts";
import { meanOffset } from "./mean-offset.ts";

/** A product of multipliers can pass 1. */
const HIGHEST_XG = 0.9;

export interface GridArtifact {
  /** 5v5 goals per attempt, indexed by `boxOf`. */
  boxes: number[];
  /** The size of the fit that counted the boxes. */
  boxShots: number;
  states: Record<GridState, Multipliers>;
  /** By home team's id; 1 where absent. */
  rinks: Record<number, number>;
  environment: number;
}

/** A 5v5 location grid times multipliers. The environment stands in for a season multiplier, which looks ahead. */
export const gridModel: ShotModel<GridArtifact> = {
  fitColumns: [
    "awayTeamId",
    "gameId",
    "goal",
    "homeTeamId",
    "lead",
    "opposingSkaters",
    "ownSkaters",
    "priorGap",
    "priorSameSide",
    "priorType",
    "priorX",
    "shotType",
    "x",
    "y",
  ],
  fit(shots, offsets, { previous, recentFrom, seasonStart }) {
    // Boxes are hungry for shots, and only a season's first fit sees the whole history.
    const kept = previous && !seasonStart && previous.boxShots > shots.length ? previous : null;
    const environment = kept?.environment ?? meanOffset(offsets);
    const exposure = offsets.map((offset) => Math.exp(offset - environment));
    const fiveOnFive = rowsWhere(shots, (row) => stateOf(shots, row) === "5v5");
    const boxes = kept?.boxes ?? boxRates(shots, fiveOnFive, exposure);
    const base = exposure.map((scale, row) => scale * boxes[boxOf(shots.x[row], shots.y[row])]);
    const cells = new Int32Array(shots.length).map((_, row) => cellOf(shots, row));

    const beforeRinks = cellMultipliers(fitStates(shots, cells, base));
    // Arenas change their scorers, so only recent games speak for them.
    const recent = fiveOnFive.filter((row) => row >= recentFrom);
    const rinks = rinkMultipliers(shots, recent, (row) => base[row] * beforeRinks[cells[row]]);
    for (let row = recentFrom; row < shots.length; row++) base[row] *= rinks[shots.homeTeamId[row]] ?? 1;
    return {
      boxes,
      boxShots: kept?.boxShots ?? shots.length,
      states: fitStates(shots, cells, base),
      rinks,
      environment,
    };
  },

  score({ boxes, states, rinks, environment }, shots) {
    return new Float64Array(shots.length).map((_, row) => {
      const cell = CELLS[cellOf(shots, row)];
      const base = boxes[boxOf(shots.x[row], shots.y[row])];
      const xg = base * multiplierOf(cell, states[cell.state]) * (rinks[shots.homeTeamId[row]] ?? 1);
      return logit(Math.min(xg, HIGHEST_XG)) - environment;
    });
  },
};

function fitStates(shots: Shots, cells: Int32Array, base: Float64Array): GridArtifact["states"] {
  const goals = new Float64Array(CELLS.length);
  const expected = new Float64Array(CELLS.length);
  for (let row = 0; row < shots.length; row++) {
    goals[cells[row]] += shots.goal[row];
    expected[cells[row]] += base[row];
  }
  const states = GRID_STATES.map((state) => [state, fitMultipliers(state, goals, expected)]);
  return Object.fromEntries(states);
}

function cellMultipliers(states: GridArtifact["states"]): number[] {
  return CELLS.map((cell) => multiplierOf(cell, states[cell.state]));
}
