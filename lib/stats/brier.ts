/** Mean squared error of probabilities against outcomes that are 0 or 1 (Brier 1950). */
export function brier(probabilities: ArrayLike<number>, outcomes: ArrayLike<number>): number {
  let sum = 0;
  for (let row = 0; row < probabilities.length; row++) sum += (probabilities[row] - outcomes[row]) ** 2;
  return sum / probabilities.length;
}
