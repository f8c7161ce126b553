/** Pearson's r of paired values; NaN when either does not vary. */
export function correlation(first: ArrayLike<number>, second: ArrayLike<number>): number {
  const { length } = first;
  let firstMean = 0;
  let secondMean = 0;
  for (let index = 0; index < length; index++) {
    firstMean += (first[index] - firstMean) / (index + 1);
    secondMean += (second[index] - secondMean) / (index + 1);
  }
  let product = 0;
  let firstSquares = 0;
  let secondSquares = 0;
  for (let index = 0; index < length; index++) {
    product += (first[index] - firstMean) * (second[index] - secondMean);
    firstSquares += (first[index] - firstMean) ** 2;
    secondSquares += (second[index] - secondMean) ** 2;
  }
  return product / Math.sqrt(firstSquares * secondSquares);
}

/** Pearson's r between two fields of some rows. */
export function correlationOf<Field extends string>(
  rows: readonly Record<Field, number>[],
  first: Field,
  second: Field,
) {
  return correlation(
    rows.map((row) => row[first]),
    rows.map((row) => row[second]),
  );
}
