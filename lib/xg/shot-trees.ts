import type { Forest } from "#lib/stats/trees/forest.ts";
import { scoreForest } from "#lib/stats/trees/score.ts";
import { trainForest } from "#lib/stats/trees/train.ts";
import type { Sample } from "./sample.ts";
import type { TreeSettings } from "./settings.ts";
import { FEATURE_COLUMNS, type FeatureColumn, type Shots } from "./shots.ts";

/** Trees may also split on the long logistic fit's logit, which lets an effect fade as a chance gets better. */
export type TreeInput = FeatureColumn | "logisticLogit";

/** A forest with the names of its columns, so that it still scores after more features are added. */
export interface ShotTrees {
  inputs: TreeInput[];
  /** How many shots it was grown on. */
  shots: number;
  forest: Forest;
}

const INPUTS: TreeInput[] = [...FEATURE_COLUMNS, "logisticLogit"];
const CATEGORIES: TreeInput[] = ["shotType", "priorType", "earlierType", "attemptType", "attemptShotType"];
const BINS = 63;
const MAX_DEPTH = 8;

export function treeColumns(inputs: readonly TreeInput[], shots: Shots, logisticLogits: Float64Array) {
  return inputs.map((name) => (name === "logisticLogit" ? new Float32Array(logisticLogits) : shots[name]));
}

/** The sample's offsets hold all that the trees build on, the logistic logit included. */
export function growTrees(
  { fullShots, ...settings }: TreeSettings,
  sample: Sample,
  logisticLogits: Float64Array,
): ShotTrees {
  const { shots, offsets, weights } = sample;
  const { forest } = trainForest(
    { columns: treeColumns(INPUTS, shots, logisticLogits), labels: shots.goal, offsets, weights },
    {
      ...settings,
      trees: Math.ceil(settings.trees * Math.min(1, shots.length / fullShots)),
      maxBins: BINS,
      maxDepth: MAX_DEPTH,
      categorical: CATEGORIES.map((name) => INPUTS.indexOf(name)),
    },
  );
  return { inputs: INPUTS, shots: shots.length, forest };
}

export function scoreTrees({ inputs, forest }: ShotTrees, shots: Shots, logisticLogits: Float64Array) {
  return scoreForest(forest, treeColumns(inputs, shots, logisticLogits));
}
