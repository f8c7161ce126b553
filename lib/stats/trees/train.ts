import { type Random, seededRandom } from "../random.ts";
import { categoryBinning, numericBinning } from "./bins.ts";
import { FOREST_VERSION, type Forest } from "./forest.ts";
import { type GrownTree, TreeGrower } from "./grow.ts";
import {
  checkRows,
  checkSettings,
  DEFAULT_FOREST_SETTINGS,
  type ForestSettings,
  type TrainingRows,
} from "./settings.ts";
import { startThreadPool } from "./thread-pool.ts";
import { createWorkspace, type Workspace } from "./workspace.ts";

/** Rows × features × trees. Below this a fit is over before another thread has earned its start. */
const WORK_WORTH_THREADS = 1e9;
const ROWS_WORTH_A_THREAD = 50_000;
const MOST_THREADS = 8;

export interface TrainedForest {
  forest: Forest;
  /** The training rows' logits as the trainer left them, offsets included. */
  logits: Float64Array;
}

/** Histogram gradient boosting for log loss (Friedman 2001; Ke et al. 2017). The seed decides every bit. */
export function trainForest(training: TrainingRows, options: Partial<ForestSettings> = {}): TrainedForest {
  const settings = { ...DEFAULT_FOREST_SETTINGS, ...options };
  checkSettings(settings);
  checkRows(training);
  const stray = settings.categorical.find((feature) => !training.columns[feature]);
  if (stray !== undefined) throw new RangeError(`There is no column ${stray} to hold categories.`);

  const binnings = training.columns.map((column, feature) =>
    settings.categorical.includes(feature)
      ? categoryBinning(column, feature)
      : numericBinning(column, settings.maxBins),
  );
  const space = createWorkspace(training, binnings, settings, threadCount(training, settings));
  const pool = startThreadPool(space);
  try {
    const grown = boost(space, new TreeGrower(space, binnings, settings, pool.runShards), settings);
    const gain = binnings.map(() => 0);
    for (const { tree, gains } of grown) {
      for (const [split, feature] of tree.feature.entries()) gain[feature] += gains[split];
    }
    const forest: Forest = { version: FOREST_VERSION, gain, trees: grown.map(({ tree }) => tree) };
    return { forest, logits: space.odds.map(Math.log) };
  } finally {
    pool.stop();
  }
}

function boost(space: Workspace, grower: TreeGrower, settings: ForestSettings): GrownTree[] {
  const random = seededRandom(settings.seed);
  const isSampled = settings.negativeFraction * settings.featureFraction < 1;
  const grown: GrownTree[] = [];
  for (let round = 0; round < settings.trees; round++) {
    drawFeatures(space, random);
    const next = grower.grow(Math.floor(random() * 2 ** 31));
    if (next) grown.push(next);
    else if (!isSampled) break;
  }
  return grown;
}

/** Selection sampling (Knuth's Algorithm S), which keeps the columns in order. */
function drawFeatures({ drawnFeatures, features }: Workspace, random: Random): void {
  for (let feature = 0, drawn = 0; drawn < drawnFeatures.length; feature++) {
    if (random() * (features - feature) < drawnFeatures.length - drawn) drawnFeatures[drawn++] = feature;
  }
}

function threadCount({ labels, columns }: TrainingRows, { threads, trees }: ForestSettings): number {
  if (threads !== "auto") return threads;
  if (labels.length * columns.length * trees < WORK_WORTH_THREADS) return 1;
  const cores = process.getBuiltinModule("node:os").availableParallelism();
  return Math.max(1, Math.min(cores, MOST_THREADS, Math.floor(labels.length / ROWS_WORTH_A_THREAD)));
}
