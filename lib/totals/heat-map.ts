import { max, sum } from "d3-array";
import type { Strength } from "#lib/hockey/strength.ts";
import { gaussianBlur } from "#lib/stats/gaussian-blur.ts";

/** The attacking zone as cells, row by row. `left` and `bottom` are the first cell's centre, in feet. */
export const HEAT_GRID = { cell: 3, left: 18, bottom: -45, width: 29, height: 31 } as const;

export const SMOOTHING_FEET = 6;

/** The most games that the league's pattern is drawn from. */
export const PATTERN_GAMES = 330;

const AREA = 100;

/** A heat map's values are whole numbers of this many goals per 100 square feet. */
export const HEAT_UNIT = 1e-4;

/** Expected goals, or goals saved, at a place. One with no place counts toward a rate, but is not drawn. */
export interface Weighted {
  x: number | null;
  y: number | null;
  weight: number;
}

/** Chances over some ice time. */
export interface ChanceSample {
  chances: readonly Weighted[];
  seconds: number;
}

/** How a sample's chances differ from the league's, place by place. */
export interface ChanceMap {
  excess: number[];
  per60: number;
  leaguePer60: number;
  /** The league's rate at its busiest place, in the units of `excess`. */
  leaguePeak: number;
  minutes: number;
}

/** Mixed strengths would only show who plays on the power play, so they give way to 5 on 5. */
export function comparableStrength(strength: Strength): Strength {
  return strength === "all" || strength === "en" ? "5v5" : strength;
}

export function cellCentre(index: number): { x: number; y: number } {
  const { cell, left, bottom, width } = HEAT_GRID;
  return { x: left + cell * (index % width), y: bottom + cell * Math.floor(index / width) };
}

/** Weight per 100 square feet, smoothed and multiplied by `scale`, in `HEAT_UNIT`s. */
export function density(points: readonly Weighted[], scale = 1): number[] {
  const { cell, left, bottom, width, height } = HEAT_GRID;
  const grid = new Float64Array(width * height);
  for (const { x, y, weight } of points) {
    if (x === null || y === null) continue;
    const column = Math.round((x - left) / cell);
    // Rounded away from the middle on both sides, so that the map is symmetric.
    const row = Math.sign(y) * Math.round(Math.abs(y) / cell) - bottom / cell;
    if (column >= 0 && column < width && row >= 0 && row < height) grid[row * width + column] += weight;
  }
  const factor = (scale * AREA) / cell ** 2 / HEAT_UNIT;
  return Array.from(
    gaussianBlur(grid, width, SMOOTHING_FEET / cell),
    (value) => Math.round(value * factor) + 0,
  );
}

export interface Rates {
  density: number[];
  per60: number;
}

export function ratesOf({ chances, seconds }: ChanceSample): Rates {
  const scale = seconds > 0 ? 3600 / seconds : 0;
  return { density: density(chances, scale), per60: scale * sum(chances, ({ weight }) => weight) };
}

export function chanceMap(sample: ChanceSample, league: Rates): ChanceMap {
  const own = ratesOf(sample);
  return {
    excess: own.density.map((value, index) => value - league.density[index]),
    per60: own.per60,
    leaguePer60: league.per60,
    leaguePeak: max(league.density) ?? 0,
    minutes: sample.seconds / 60,
  };
}
