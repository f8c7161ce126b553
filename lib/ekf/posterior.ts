/** A Gaussian belief about one term of a shot's logit. */
export interface Posterior {
  mean: number;
  variance: number;
}

/**
 * The extended Kalman step for a Bernoulli outcome y predicted at p, with residual y − p and information p(1 − p):
 * σ² ← 1 / (1/σ² + information), then μ ← μ + σ² · residual. Both add over shots that were predicted together.
 * Returns the change in μ.
 */
export function observe(posterior: Posterior, residual: number, information: number): number {
  posterior.variance = 1 / (1 / posterior.variance + information);
  const change = posterior.variance * residual;
  posterior.mean += change;
  return change;
}

/** σ² ← min(σ² + added, σ²max): time has passed, and the truth may have moved. */
export function widen(posterior: Posterior, added: number, maxVariance: number): void {
  posterior.variance = Math.min(posterior.variance + added, maxVariance);
}
