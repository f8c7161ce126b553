import { clamp } from "./clamp.ts";

const FLOOR = 1e-9;

/** Keeps a forecast off 0 and 1, so that one certain miss cannot make a score infinite. */
export function clampProbability(probability: number): number {
  return clamp(probability, FLOOR, 1 - FLOOR);
}
