/** The multiple of a standard error that makes a 95% interval. */
export const Z_95 = 1.96;

/** The weight of a value `gap` away, which is 1 at no gap. */
export const gaussianKernel = (gap: number, bandwidth: number) => Math.exp(-0.5 * (gap / bandwidth) ** 2);

/** The standard normal distribution function, by Marsaglia's (2004) series. Good to 1e-15, absolutely. */
export function normalCdf(z: number): number {
  if (Math.abs(z) > 8) return z > 0 ? 1 : 0;
  let sum = z;
  for (let odd = 3, term = z; Math.abs(term) > 1e-17; odd += 2) {
    term *= (z * z) / odd;
    sum += term;
  }
  return 0.5 + (sum * Math.exp(-(z * z) / 2)) / Math.sqrt(2 * Math.PI);
}

/** The z below which a standard normal falls with this probability, by bisection. */
export function normalQuantile(probability: number): number {
  let [low, high] = [-8, 8];
  while (high - low > 1e-10) {
    const middle = (low + high) / 2;
    if (normalCdf(middle) < probability) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}

/** The z that keeps the chance of any false alarm among `tests` two-sided tests to 5% (Bonferroni). */
export function familyZ(tests: number): number {
  return normalQuantile(1 - 0.025 / Math.max(1, tests));
}
