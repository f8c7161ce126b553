import { Z_95 } from "./normal.ts";

/** Wilson's score interval for a proportion, 95% by default. It behaves near 0 and 1, and at small counts. */
export function wilsonInterval(successes: number, trials: number, z = Z_95): { low: number; high: number } {
  const centre = successes + z ** 2 / 2;
  const margin = z * Math.sqrt((successes * (trials - successes)) / trials + z ** 2 / 4);
  return { low: (centre - margin) / (trials + z ** 2), high: (centre + margin) / (trials + z ** 2) };
}
