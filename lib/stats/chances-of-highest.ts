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
  const chances = estimates.map(() => 0);
  const values = Float64Array.from(estimates, ({ value }) => value);
  const errors = Float64Array.from(estimates, ({ error }) => error);
  const logCdfs = new Float64Array(estimates.length);
  const rises = new Float64Array(estimates.length);
  // A little wider than the range, which has no width when no estimate has an error.
  const step = (to - from + 2e-9) / STEPS;
  let below = 0;
  for (let at = 0; at <= STEPS; at++) {
    const x = from - 1e-9 + at * step;
    let [logOfAll, rise] = [0, 0];
    for (let index = 0; index < estimates.length; index++) {
      const z = x === values[index] ? 0 : (x - values[index]) / errors[index];
      // Most of a league is out of reach of its best, and there the distribution function is slowest.
      const log = z > REACH ? 0 : Math.log(Math.max(1e-12, normalCdf(z)));
      rises[index] = log - logCdfs[index];
      logCdfs[index] = log;
      logOfAll += log;
      rise += rises[index];
    }
    const mass = Math.exp(logOfAll) - below;
    below = Math.exp(logOfAll);
    if (at === 0 || rise <= 0) continue;
    for (let index = 0; index < estimates.length; index++) chances[index] += (mass * rises[index]) / rise;
  }
  return chances;
}
