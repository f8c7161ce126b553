import { type Binning, writeBins } from "./bins.ts";
import { type Bundle, bundleFeatures, wordsPerRow, writeBundles } from "./bundles.ts";
import type { ForestSettings, TrainingRows } from "./settings.ts";

/** Slots of `Workspace.task`, which tells every shard what to do next. */
export const TASK = { kind: 0, seed: 1, leaf: 2, newLeaf: 3, feature: 4, wantsHistograms: 5 } as const;
export const TASK_KIND = { startTree: 0, split: 1, apply: 2 } as const;

/** Per shard and leaf: the start and end, in `order`, of its drawn rows and then of its other rows. */
export const RANGE_SLOTS = 4;

/**
 * All the memory of one fit, in a form that threads can share. Rows are cut into shards, each with its own
 * row lists and histograms.  */
export type Workspace = ReturnType<typeof allocate>;

export function createWorkspace(
  { columns, labels, weights, offsets }: TrainingRows,
  binnings: readonly Binning[],
  settings: ForestSettings,
  shards: number,
): Workspace {
  const space = allocate(labels.length, binnings, settings, shards);
  binnings.forEach((binning, feature) => {
    writeBins(binning, columns[feature], space.byColumn.subarray(feature * space.rows));
  });
  space.labels.set(labels);
  if (weights) space.weights.set(weights);
  else space.weights.fill(1);
  for (let row = 0; row < space.rows; row++) space.odds[row] = Math.exp(offsets[row]);
  space.bundles = bundleFeatures(space.byColumn, space.rows, space.features);
  writeBundles(space.bundles, space.byColumn, space.byRow, space.rows);

  let heaviest = 0;
  for (let row = 0; row < space.rows; row++) heaviest = Math.max(heaviest, space.weights[row]);
  space.heaviestWeight = (heaviest || 1) / settings.negativeFraction;
  return space;
}

function allocate(
  rows: number,
  binnings: readonly Binning[],
  { maxLeaves, negativeFraction, featureFraction }: ForestSettings,
  shards: number,
) {
  const memory = (bytes: number): ArrayBufferLike =>
    shards > 1 ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes);
  const features = binnings.length;
  const drawnFeatureCount = Math.max(1, Math.round(features * featureFraction));
  const histogramStart = new Int32Array(features + 1);
  binnings.forEach(({ count }, feature) => {
    histogramStart[feature + 1] = histogramStart[feature] + 2 * (count + 1);
  });
  return {
    rows,
    features,
    shards,
    maxLeaves,
    negativeFraction,
    heaviestWeight: 1,
    bundles: [] as Bundle[],
    /** Where each feature's (gradient, hessian) pairs start in a histogram; the last entry is its length. */
    histogramStart,
    /** The bins twice: histograms read a row's bundles together, and splits read one column. */
    byRow: new Int32Array(memory(rows * wordsPerRow(binnings) * 4)),
    byColumn: new Uint8Array(memory(rows * features)),
    labels: new Uint8Array(memory(rows)),
    weights: new Float32Array(memory(rows * 4)),
    /** Odds, not logits: a tree then costs each row a product instead of an exponential. */
    odds: new Float64Array(memory(rows * 8)),
    derivatives: new Float64Array(memory(rows * 8)),
    order: new Int32Array(memory(rows * 4)),
    spare: new Int32Array(memory(rows * 4)),
    ranges: new Int32Array(memory(shards * maxLeaves * RANGE_SLOTS * 4)),
    histograms: new Float64Array(memory(shards * maxLeaves * histogramStart[features] * 8)),
    task: new Int32Array(memory(Object.keys(TASK).length * 4)),
    drawnFeatures: new Int32Array(memory(drawnFeatureCount * 4)),
    binGoesLeft: new Uint8Array(memory(256)),
    leafOddsRatios: new Float64Array(memory(maxLeaves * 8)),
  };
}

export function histogramOf(space: Workspace, shard: number, leaf: number): Float64Array {
  const length = space.histogramStart[space.features];
  const start = (shard * space.maxLeaves + leaf) * length;
  return space.histograms.subarray(start, start + length);
}
