import { z } from "zod";
import { BLOCK_NAMES } from "./logistic/blocks.ts";

const share = z.number().positive().max(1);

const logisticSettingsSchema = z.strictObject({
  /** The ridge on each block. A block without one is not fitted, so a release outlives the adding of blocks. */
  penalties: z.partialRecord(z.enum(BLOCK_NAMES), z.number().positive()),
  /** The further ridge that holds a fit on the recent window near the one it builds on. */
  shrinkage: z.number().nonnegative(),
  /** In the recent window, what a shot counts for beside one of a season later. */
  seasonWeight: share,
});

/** As in `ForestSettings`. */
const treeSettingsSchema = z.strictObject({
  trees: z.int().min(0).max(5000),
  /** A sample smaller than this gets fewer trees, in proportion. */
  fullShots: z.int().positive(),
  learningRate: share,
  maxLeaves: z.int().min(2).max(1024),
  minLeafWeight: z.number().positive(),
  l2: z.number().nonnegative(),
  negativeFraction: share,
  featureFraction: share,
});

export const modelSettingsSchema = z.strictObject({
  logistic: logisticSettingsSchema,
  /** In the long history, what a shot counts for beside one of a season later. */
  historySeasonWeight: share,
  /** The ridge that holds each block's multiplier near 1 as a season goes on. */
  scalePenalty: z.number().positive(),
  /** What the spread of the base logit is multiplied by, once fitted. */
  damping: z.number().min(0.5).max(1),
  /** Grown on the long history, and kept for a season. */
  seasonTrees: treeSettingsSchema,
  /** Grown on the recent window, for each segment. */
  recentTrees: treeSettingsSchema,
});

export type LogisticSettings = z.infer<typeof logisticSettingsSchema>;
export type TreeSettings = z.infer<typeof treeSettingsSchema>;
export type ModelSettings = z.infer<typeof modelSettingsSchema>;
