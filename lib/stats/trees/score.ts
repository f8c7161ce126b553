import { CATEGORY_LIMIT, type Columns, FOREST_VERSION, type Forest, type Tree } from "./forest.ts";

/** Rows go through the whole forest a block at a time, so that their features stay in cache. */
const BLOCK = 4096;
/** A split reads its rows from one half and writes them to the other. Masked indices need no bounds check. */
const order = new Int32Array(2 * BLOCK);
const MASK = 2 * BLOCK - 1;
const categoryGoesLeft = new Uint8Array(256);

/**
 * Each row's logit, without its offset. A split parts a list of rows without branching, which is several times
 * faster than walking row by row, where the processor guesses half the turns wrong.
 */
export function scoreForest(forest: Forest, columns: Columns): Float64Array {
  if (forest.version !== FOREST_VERSION) {
    throw new Error(`This release reads forests of version ${FOREST_VERSION}, not ${forest.version}.`);
  }
  if (columns.length !== forest.gain.length) {
    throw new Error(`The forest was trained on ${forest.gain.length} features, but got ${columns.length}.`);
  }
  const logits = new Float64Array(columns[0].length);
  const descend = (tree: Tree, node: number, from: number, to: number): void => {
    if (node < 0) {
      addToRows(logits, tree.leaves[~node], from, to);
      return;
    }
    const middle = part(columns[tree.feature[node]], tree.rule[node], tree.missingLeft[node], from, to);
    const start = from ^ BLOCK;
    const end = start + to - from;
    if (start < middle) descend(tree, tree.left[node], start, middle);
    if (middle < end) descend(tree, tree.right[node], middle, end);
  };
  for (let first = 0; first < columns[0].length; first += BLOCK) {
    const count = Math.min(BLOCK, columns[0].length - first);
    const rows = new Int32Array(count).map((_, at) => first + at);
    for (const tree of forest.trees) {
      order.set(rows);
      descend(tree, 0, 0, count);
    }
  }
  return logits;
}

function addToRows(logits: Float64Array, amount: number, from: number, to: number): void {
  for (let at = from; at < to; at++) logits[order[at]] += amount;
}

/** Writes the rows that go left from the front and the others from the back, and returns where they meet. */
function part(values: Float32Array, rule: number | number[], missingLeft: number, from: number, to: number) {
  if (typeof rule !== "number") return partByCategory(values, rule, missingLeft, from, to);
  return missingLeft ? partMissingLeft(values, rule, from, to) : partMissingRight(values, rule, from, to);
}

function partMissingRight(values: Float32Array, threshold: number, from: number, to: number): number {
  let left = from ^ BLOCK;
  for (let at = from; at < to; at++) {
    const row = order[at & MASK];
    order[left & MASK] = order[(left + to - 1 - at) & MASK] = row;
    left = (left + +(values[row] <= threshold)) | 0;
  }
  return left;
}

function partMissingLeft(values: Float32Array, threshold: number, from: number, to: number): number {
  let left = from ^ BLOCK;
  for (let at = from; at < to; at++) {
    const row = order[at & MASK];
    order[left & MASK] = order[(left + to - 1 - at) & MASK] = row;
    left = (left + 1 - +(values[row] > threshold)) | 0;
  }
  return left;
}

function partByCategory(
  values: Float32Array,
  chosen: number[],
  missingLeft: number,
  from: number,
  to: number,
) {
  for (const category of chosen) categoryGoesLeft[category] = 1;
  let left = from ^ BLOCK;
  for (let at = from; at < to; at++) {
    const row = order[at & MASK];
    const value = values[row];
    order[left & MASK] = order[(left + to - 1 - at) & MASK] = row;
    left = (left + (value >= 0 && value < CATEGORY_LIMIT ? categoryGoesLeft[value & 255] : missingLeft)) | 0;
  }
  for (const category of chosen) categoryGoesLeft[category] = 0;
  return left;
}
