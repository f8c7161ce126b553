import type { Columns, Forest } from "./forest.ts";
import { routeRows } from "./route.ts";

/** Each row's logit, without its offset. */
export function scoreForest(forest: Forest, columns: Columns): Float64Array {
  const logits = new Float64Array(columns[0].length).fill(forest.bias);
  routeRows(forest, columns, (tree, _split, child, rows, from, to) => {
    if (child < 0) addToRows(logits, tree.leaves[~child], rows, from, to);
  });
  return logits;
}

export interface Contributions {
  /** The logit before any feature is read. */
  baseline: number;
  /** One column per feature. With the baseline, a row's entries sum to its logit. */
  byFeature: Float64Array[];
}

/** Credits each step down a tree to the feature that decided it (Saabas 2014). */
export function forestContributions(forest: Forest, columns: Columns): Contributions {
  const byFeature = columns.map((column) => new Float64Array(column.length));
  routeRows(forest, columns, (tree, split, child, rows, from, to) => {
    const step = (child < 0 ? tree.leaves[~child] : tree.value[child]) - tree.value[split];
    addToRows(byFeature[tree.feature[split]], step, rows, from, to);
  });
  return { baseline: forest.trees.reduce((sum, tree) => sum + tree.value[0], forest.bias), byFeature };
}

function addToRows(totals: Float64Array, amount: number, rows: Int32Array, from: number, to: number): void {
  for (let at = from; at < to; at++) totals[rows[at]] += amount;
}
