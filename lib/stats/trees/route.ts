import { CATEGORY_LIMIT, type Columns, FOREST_VERSION, type Forest, type Tree } from "./forest.ts";

/** Rows go through the whole forest a block at a time, so that their features stay in cache. */
const BLOCK = 4096;
const order = new Int32Array(BLOCK);
const spare = new Int32Array(BLOCK);
const categoryGoesLeft = new Uint8Array(CATEGORY_LIMIT);

/** Told that `rows[from..to)` went from a split to one of its children. */
export type Arrival = (
  tree: Tree,
  split: number,
  child: number,
  rows: Int32Array,
  from: number,
  to: number,
) => void;

/**
 * Sends every row down every tree. A split parts a list of rows without branching, which is several times
 * faster than walking row by row, where the processor guesses half the turns wrong.
 */
export function routeRows(forest: Forest, columns: Columns, arrive: Arrival): void {
  if (forest.version !== FOREST_VERSION) {
    throw new Error(`This release reads forests of version ${FOREST_VERSION}, not ${forest.version}.`);
  }
  if (columns.length !== forest.gain.length) {
    throw new Error(`The forest was trained on ${forest.gain.length} features, but got ${columns.length}.`);
  }
  const descend = (tree: Tree, split: number, from: number, to: number): void => {
    const middle = part(columns[tree.feature[split]], tree.rule[split], tree.missingLeft[split], from, to);
    if (from < middle) {
      arrive(tree, split, tree.left[split], order, from, middle);
      if (tree.left[split] >= 0) descend(tree, tree.left[split], from, middle);
    }
    if (middle < to) {
      arrive(tree, split, tree.right[split], order, middle, to);
      if (tree.right[split] >= 0) descend(tree, tree.right[split], middle, to);
    }
  };
  for (let first = 0; first < columns[0].length; first += BLOCK) {
    const count = Math.min(BLOCK, columns[0].length - first);
    for (let at = 0; at < count; at++) order[at] = first + at;
    for (const tree of forest.trees) descend(tree, 0, 0, count);
  }
}

/** Moves the rows that go left to the front of `order[from..to)`, and returns where the others start. */
function part(values: Float32Array, rule: number | number[], missingLeft: number, from: number, to: number) {
  let middle: number;
  if (typeof rule !== "number") middle = partByCategory(values, rule, missingLeft, from, to);
  else if (missingLeft) middle = partMissingLeft(values, rule, from, to);
  else middle = partMissingRight(values, rule, from, to);
  for (let at = middle; at < to; at++) order[at] = spare[at - middle];
  return middle;
}

function partMissingRight(values: Float32Array, threshold: number, from: number, to: number): number {
  let left = from;
  for (let at = from; at < to; at++) {
    const row = order[at];
    order[left] = spare[at - left] = row;
    left += +(values[row] <= threshold);
  }
  return left;
}

function partMissingLeft(values: Float32Array, threshold: number, from: number, to: number): number {
  let left = from;
  for (let at = from; at < to; at++) {
    const row = order[at];
    order[left] = spare[at - left] = row;
    left += 1 - +(values[row] > threshold);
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
  let left = from;
  for (let at = from; at < to; at++) {
    const row = order[at];
    const value = values[row];
    order[left] = spare[at - left] = row;
    left += value >= 0 && value < CATEGORY_LIMIT ? categoryGoesLeft[value | 0] : missingLeft;
  }
  for (const category of chosen) categoryGoesLeft[category] = 0;
  return left;
}
