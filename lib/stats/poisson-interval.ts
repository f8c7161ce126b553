import { Z_95 } from "./normal.ts";

/** Byar's approximation to the exact interval for a Poisson mean. It holds far into the tails at small counts. */
export function poissonInterval(count: number, z = Z_95): { low: number; high: number } {
  const bound = (n: number, side: number) => n * (1 - 1 / (9 * n) + (side * z) / (3 * Math.sqrt(n))) ** 3;
  return { low: count > 0 ? Math.max(0, bound(count, -1)) : 0, high: bound(count + 1, 1) };
}
