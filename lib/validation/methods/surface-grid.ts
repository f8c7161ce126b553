import { range } from "d3-array";
import { RINK } from "#lib/hockey/rink.ts";
import { clamp } from "#lib/stats/clamp.ts";

/** Whole feet, as feeds record them: from the blue line to the end boards, and from the middle to one side. */
export const GRID_XS = range(RINK.blueLine, RINK.halfLength);
export const GRID_YS = range(Math.ceil(RINK.halfWidth));

/** A surface is stored in whole parts of this many, which keeps a page small. */
export const SURFACE_PARTS = 10_000;

/** For each of `GRID_XS`, the value at each of `GRID_YS`. The two wings are alike. */
export type Surface = readonly number[];

export interface Spot {
  x: number;
  y: number;
}

/** The chance of a goal at a spot on the grid. */
export function surfaceValue(surface: Surface, { x, y }: Spot): number {
  return surface[(x - GRID_XS[0]) * GRID_YS.length + Math.abs(y)] / SURFACE_PARTS;
}

/** The nearest spot of the grid that is inside the boards. */
export function nearestSpot({ x, y }: Spot): Spot {
  const { halfLength, halfWidth, cornerRadius } = RINK;
  const [cornerX, cornerY] = [halfLength - cornerRadius, halfWidth - cornerRadius];
  const [pastX, pastY] = [x - cornerX, Math.abs(y) - cornerY];
  const pull = pastX > 0 && pastY > 0 ? Math.min(1, (cornerRadius - 1) / Math.hypot(pastX, pastY)) : 1;
  const within = (feet: number, grid: number[]) => clamp(Math.round(feet), grid[0], grid[grid.length - 1]);
  const across = within(cornerY + pull * pastY, GRID_YS);
  return { x: within(cornerX + pull * pastX, GRID_XS), y: y < 0 ? 0 - across : across };
}
