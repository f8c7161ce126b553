import { max } from "d3-array";
import { normalCdf } from "./normal.ts";

const STEPS = 300;
/** Standard errors beyond which a normal has no mass worth counting. */
const REACH = 5;

/**
 * For independent normal estimates, the chance that each one's true value is the highest. It sums, over a grid, each
 * one's share of the rise in the distribution function of the maximum. O(estimates × steps).
 */
export function chancesOfHighest(estimates: readonly { value: number; error: number }[]): number[] {
  const [from, to] = [-REACH, REACH].map((z) => max(estimates, ({ value, error }) => value + z * error) ?? 0);
  const logCdfs = (x: number) =>
    estimates.map(({ value, error }) =>
      Math.log(Math.max(1e-12, x === value ? 0.5 : normalCdf((x - value) / error))),
    );
  const total = (terms: number[]) => terms.reduce((all, term) => all + term, 0);
  const chances = estimates.map(() => 0);
  // A little wider than the range, which has no width when no estimate has an error.
  const step = (to - from + 2e-9) / STEPS;
  let below = logCdfs(from - 1e-9);
  for (let at = 1; at <= STEPS; at++) {
    const above = logCdfs(from - 1e-9 + at * step);
    const rises = above.map((log, index) => log - below[index]);
    const [mass, rise] = [Math.exp(total(above)) - Math.exp(total(below)), total(rises)];
    if (rise > 0) for (const [index, own] of rises.entries()) chances[index] += (mass * own) / rise;
    below = above;
  }
  return chances;
}
