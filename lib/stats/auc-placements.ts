/**
 * DeLong's placement values: for a success, the share of failures rated below it; for a failure, the share of
 * successes rated above it; a tie counts half. Either kind averages to the AUC. O(n log successes).
 */
export function aucPlacements(scores: Float64Array, outcomes: ArrayLike<number>): Float64Array {
  const successes = scores.filter((_, row) => outcomes[row]).sort();
  const count = successes.length;
  const rank = (score: number, orEqual: boolean) => {
    let low = 0;
    for (let high = count; low < high; ) {
      const middle = (low + high) >>> 1;
      if (orEqual ? successes[middle] <= score : successes[middle] < score) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  const placements = new Float64Array(scores.length);
  // By a success's rank, the failures that it is the first to reach, and the first to pass, at half each.
  const beaten = new Float64Array(count + 1);
  for (let row = 0; row < scores.length; row++) {
    if (outcomes[row]) continue;
    const below = rank(scores[row], false);
    const notAbove = below < count && successes[below] === scores[row] ? rank(scores[row], true) : below;
    placements[row] = 1 - (below + notAbove) / (2 * count);
    beaten[below] += 0.5;
    beaten[notAbove] += 0.5;
  }
  for (let place = 1; place < count; place++) beaten[place] += beaten[place - 1];
  for (let row = 0; row < scores.length; row++) {
    if (outcomes[row]) placements[row] = beaten[rank(scores[row], false)] / (scores.length - count);
  }
  return placements;
}
