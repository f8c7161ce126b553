export const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** The largest difference between two columns at any row. NaN in either gives NaN. */
export const largestGap = (a, b) =>
  a.reduce((most, value, row) => Math.max(most, Math.abs(value - b[row])), 0);
