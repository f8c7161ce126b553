import { bisectRight, sum } from "d3-array";
import { clamp } from "#lib/stats/clamp.ts";
import { cellCentre, type Rates } from "#lib/totals/heat-map.ts";

// A skater's RAPM is split by place: each knot of a coarse grid has its own regression on the same rows.
const KNOT_X = [35, 58, 74, 86];
const KNOT_Y = [-27, -11, 0, 11, 27];
export const KNOTS = KNOT_X.length * KNOT_Y.length;

/** The xG per 60 that a skater adds at each knot, to the team's chances and to the opponents'. */
export type PlacedImpact = Record<"for" | "against", number[]>;

/** The knot below a value, and how far the value lies toward the next. */
function between(knots: readonly number[], value: number) {
  const below = clamp(bisectRight(knots, value) - 1, 0, knots.length - 2);
  return [below, clamp((value - knots[below]) / (knots[below + 1] - knots[below]), 0, 1)];
}

/** The four knots around a place, with bilinear weights that add up to 1. */
export function knotsAround(x: number, y: number): [knot: number, weight: number][] {
  const [column, along] = between(KNOT_X, x);
  const [row, across] = between(KNOT_Y, y);
  const first = row * KNOT_X.length + column;
  return [
    [first, (1 - along) * (1 - across)],
    [first + KNOT_X.length, (1 - along) * across],
    [first + 1, along * (1 - across)],
    [first + KNOT_X.length + 1, along * across],
  ];
}

/**
 * Spreads a skater's effect at each knot over the league's pattern of chances, in that pattern's units.
 * The pattern holds `per60` in all, so the map holds the sum of `effects`.
 */
export function impactMap(effects: readonly number[], league: Rates): number[] {
  const weights = league.density.map((_, cell) => knotsAround(cellCentre(cell).x, cellCentre(cell).y));
  const scale = league.per60 / sum(league.density);
  const usual = new Float64Array(KNOTS);
  league.density.forEach((density, cell) => {
    for (const [knot, weight] of weights[cell]) usual[knot] += weight * density * scale;
  });
  // d3's sum skips the NaN of a knot that has no chances.
  return league.density.map((density, cell) =>
    Math.round(sum(weights[cell], ([knot, weight]) => (density * weight * effects[knot]) / usual[knot])),
  );
}
