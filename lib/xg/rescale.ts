import { buildDesignMatrix } from "#lib/stats/design-matrix.ts";
import { fitLogistic } from "#lib/stats/logistic.ts";
import { scoreBlocks } from "./logistic/block-regression.ts";
import { BLOCK_NAMES, BLOCKS, LOCATION_BLOCKS } from "./logistic/blocks.ts";
import type { DesignedSample, LogisticArtifact } from "./logistic/model.ts";

/** Blocks that grow or fade together. The location blocks are one surface. */
const GROUPS = [
  Object.values(LOCATION_BLOCKS),
  ...BLOCK_NAMES.filter((name) => !(name in LOCATION_BLOCKS)).map((name) => [BLOCKS[name]]),
];

export interface Rescaled {
  logistic: LogisticArtifact;
  treeScale: number;
}

/**
 * Fits one multiplier per block, and one for the trees, on shots that neither has seen. When a feed changes what
 * it calls a rebound or a giveaway, a whole block is wrong at once, and one number is learnt far sooner than fifty.
 */
export function rescale(
  { coefficients }: LogisticArtifact,
  treeLogits: Float64Array,
  { shots, offsets, weights, design }: DesignedSample,
  penalty: number,
): Rescaled {
  const { intercept, ...slopes } = coefficients;
  const groups = GROUPS.map((blocks) =>
    blocks
      .flatMap((block) => block.terms)
      .flatMap(({ name }) => (name in slopes ? [[name, slopes[name]] as const] : [])),
  );
  const parts = [...groups.map((terms) => scoreBlocks(design, Object.fromEntries(terms))), treeLogits];
  const priorMean = [...parts.map(() => 1), intercept];
  const fitted = fitLogistic({
    design: buildDesignMatrix(shots.length, priorMean.length, (row, put) => {
      for (let part = 0; part < parts.length; part++) put(part, parts[part][row]);
      put(parts.length, 1);
    }),
    labels: shots.goal,
    offsets,
    weights,
    priorMean,
    penalty: priorMean.map(() => penalty),
  });
  const scaled = groups.flatMap((terms, group) =>
    terms.map(([name, slope]) => [name, slope * fitted[group]]),
  );
  return {
    logistic: {
      coefficients: { intercept: fitted[parts.length], ...Object.fromEntries(scaled) },
    },
    treeScale: fitted[GROUPS.length],
  };
}
