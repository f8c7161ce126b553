import { distanceToNet, RINK } from "#lib/hockey/rink.ts";
import { clamp } from "#lib/stats/clamp.ts";
import type { Shots } from "../shots.ts";

/** Boxes are square, with an edge on the goal line and a row centred on the net. */
export const BOX_FEET = 5;
const FIRST_X = RINK.goalLine - 13 * BOX_FEET;
const COLUMNS = 16;
const ROWS = 17;
/** Everything beyond the blue line shares the last box. */
const OUTSIDE = COLUMNS * ROWS;
/** The grid's author had fifteen seasons a box. With fewer, a box leans on others at its distance. */
const PRIOR_SHOTS = 40;
/** What a league with no shots yet is assumed to score at. */
const PRIOR_RATE = 0.06;

export function boxOf(x: number, y: number): number {
  if (x < FIRST_X) return OUTSIDE;
  const column = Math.min(COLUMNS - 1, Math.ceil((x - FIRST_X) / BOX_FEET) - +(x > FIRST_X));
  const row = clamp(Math.round(y / BOX_FEET) + (ROWS - 1) / 2, 0, ROWS - 1);
  return column * ROWS + row;
}

/** Each box's goals per attempt over these rows. `exposure` takes out each row's scoring environment. */
export function boxRates(shots: Shots, rows: readonly number[], exposure: Float64Array): number[] {
  const attempts = new Float64Array(OUTSIDE + 1);
  const goals = new Float64Array(OUTSIDE + 1);
  for (const row of rows) {
    const box = boxOf(shots.x[row], shots.y[row]);
    attempts[box] += exposure[row];
    goals[box] += shots.goal[row];
  }
  const rings = Array.from(attempts, (_, box) => ringOf(box));
  const rateWhere = (keep: (box: number) => boolean, prior: number, weight: number) => {
    const sum = (counts: Float64Array) =>
      counts.reduce((total, count, box) => total + (keep(box) ? count : 0), 0);
    return (sum(goals) + weight * prior) / (sum(attempts) + weight);
  };
  const overall = rateWhere(() => true, PRIOR_RATE, PRIOR_SHOTS);
  return rings.map((ring, box) => {
    const nearby = rateWhere((other) => rings[other] === ring, overall, PRIOR_SHOTS / 4);
    return (goals[box] + PRIOR_SHOTS * nearby) / (attempts[box] + PRIOR_SHOTS);
  });
}

/** Boxes at about one distance from the net. Those behind it, and the far one, are rings of their own. */
function ringOf(box: number): number {
  if (box === OUTSIDE) return -2;
  const x = FIRST_X + (Math.floor(box / ROWS) + 0.5) * BOX_FEET;
  const y = ((box % ROWS) - (ROWS - 1) / 2) * BOX_FEET;
  return x > RINK.goalLine ? -1 : Math.floor(distanceToNet(x, y) / BOX_FEET);
}
