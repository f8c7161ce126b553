import type { Columns } from "./forest.ts";

export interface TrainingRows {
  columns: Columns;
  /** 0 or 1. */
  labels: ArrayLike<number>;
  weights?: ArrayLike<number>;
  /** Logits to build on. */
  offsets: ArrayLike<number>;
}

export interface ForestSettings {
  /** At most this many: training also ends when no split is left. */
  trees: number;
  learningRate: number;
  maxLeaves: number;
  maxDepth: number;
  /** The least sum of weight × p(1 − p) in a leaf: about its expected successes, when they are rare. */
  minLeafWeight: number;
  /** The ridge on leaf values. */
  l2: number;
  /** The share of the rows labelled 0 that is drawn afresh for each tree, weighted back up. Saves time when 1s are rare. */
  negativeFraction: number;
  /** The share of features drawn afresh for each tree. */
  featureFraction: number;
  /** Up to 255. */
  maxBins: number;
  /** Columns that hold category codes, 0 to 254. */
  categorical: readonly number[];
  seed: number;
  /** `auto` uses more than one when the job is long enough to pay. The forest is the same with any number. */
  threads: number | "auto";
}

export const DEFAULT_FOREST_SETTINGS: ForestSettings = {
  trees: 200,
  learningRate: 0.05,
  maxLeaves: 16,
  maxDepth: 6,
  minLeafWeight: 10,
  l2: 10,
  negativeFraction: 1,
  featureFraction: 1,
  maxBins: 255,
  categorical: [],
  seed: 1,
  threads: "auto",
};

/** Odds of e to this power, and their inverse, are far inside what a double holds. */
const OFFSET_LIMIT = 500;

export function checkSettings(settings: ForestSettings): void {
  const whole = (value: number, least: number, most = Number.POSITIVE_INFINITY) =>
    Number.isInteger(value) && value >= least && value <= most;
  const share = (value: number) => value > 0 && value <= 1;
  const rules: [keyof ForestSettings, boolean, string][] = [
    ["trees", whole(settings.trees, 0), "a whole number"],
    ["learningRate", share(settings.learningRate), "above 0 and at most 1"],
    ["maxLeaves", whole(settings.maxLeaves, 2, 1024), "from 2 to 1024"],
    ["maxDepth", settings.maxDepth >= 1, "at least 1"],
    ["minLeafWeight", settings.minLeafWeight > 0, "above 0"],
    ["l2", settings.l2 >= 0, "at least 0"],
    ["negativeFraction", share(settings.negativeFraction), "above 0 and at most 1"],
    ["featureFraction", share(settings.featureFraction), "above 0 and at most 1"],
    ["maxBins", whole(settings.maxBins, 2, 255), "from 2 to 255"],
    ["threads", settings.threads === "auto" || whole(settings.threads, 1, 64), "auto, or from 1 to 64"],
  ];
  for (const [name, holds, wanted] of rules) {
    if (!holds) throw new RangeError(`The forest setting ${name} must be ${wanted}, not ${settings[name]}.`);
  }
}

export function checkRows({ columns, labels, weights, offsets }: TrainingRows): void {
  if (columns.length === 0) throw new RangeError("A forest needs at least one feature.");
  if ([...columns, weights, offsets].some((column) => column && column.length !== labels.length)) {
    throw new RangeError(`Every column must have one entry for each of the ${labels.length} labels.`);
  }
  for (let row = 0; row < labels.length; row++) {
    if (labels[row] !== 0 && labels[row] !== 1)
      throw new RangeError(`Row ${row} has the label ${labels[row]}.`);
    if (weights && !(weights[row] >= 0 && Number.isFinite(weights[row]))) {
      throw new RangeError(`Row ${row} has the weight ${weights[row]}.`);
    }
    if (!(Math.abs(offsets[row]) <= OFFSET_LIMIT)) {
      throw new RangeError(`Row ${row} has the offset ${offsets[row]}.`);
    }
  }
}
