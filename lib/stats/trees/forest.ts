export const FOREST_VERSION = 1;

/** Category codes are whole numbers below this. */
export const CATEGORY_LIMIT = 255;

/**
 * Parallel arrays with one entry per split; split 0 is the root. A child of 0 or more is another split, and a
 * negative child is leaf `~child`.
 */
export interface Tree {
  feature: number[];
  /** A number sends values up to it left. A list sends those categories left. */
  rule: (number | number[])[];
  /** 1 when NaN goes left. */
  missingLeft: number[];
  left: number[];
  right: number[];
  /** What each leaf adds to the logit. */
  leaves: number[];
}

/** Plain JSON. A row's logit is its offset plus one leaf of each tree. */
export interface Forest {
  version: typeof FOREST_VERSION;
  /** The loss that each feature's splits saved in training, in column order. */
  gain: number[];
  trees: Tree[];
}

/** One column per feature, all of one length. NaN is missing. */
export type Columns = readonly Float32Array[];
