import { clampProbability } from "../clamp-probability.ts";
import { type Random, seededRandom } from "../random.ts";
import { logit } from "../sigmoid.ts";
import { categoryBinning, numericBinning } from "./bins.ts";
import { hireCrew } from "./crew.ts";
import { FOREST_VERSION, type Forest } from "./forest.ts";
import { type GrownTree, TreeGrower } from "./grow.ts";
import {
  checkRows,
  checkSettings,
  DEFAULT_FOREST_SETTINGS,
  type ForestSettings,
  type TrainingRows,
} from "./settings.ts";
import { createWorkspace, type Workspace } from "./workspace.ts";

/** Rows × features × trees. Below this a fit is over before another thread has earned its start. */
const WORK_WORTH_THREADS = 1e9;
const ROWS_WORTH_A_THREAD = 50_000;
const MOST_THREADS = 8;

export interface TrainedForest {
  forest: Forest;
  /** The training rows' logits as the trainer left them, offsets included. */
  logits: Float64Array;
  /** The validation rows' log loss with 0, 1, 2… trees; empty without such rows. */
  validationLoss: number[];
}

/** Histogram gradient boosting for log loss (Friedman 2001; Ke et al. 2017). The seed decides every bit. */
export function trainForest(
  training: TrainingRows,
  options: Partial<ForestSettings> = {},
  validation?: TrainingRows,
): TrainedForest {
  const settings = { ...DEFAULT_FOREST_SETTINGS, ...options };
  const parts = validation?.labels.length ? [training, validation] : [training];
  checkSettings(settings);
  for (const part of parts) checkRows(part, training.columns.length);
  const stray = settings.categorical.find((feature) => !training.columns[feature]);
  if (stray !== undefined) throw new RangeError(`There is no column ${stray} to hold categories.`);
  if (parts.some((part) => !part.offsets !== !training.offsets)) {
    throw new RangeError("Give offsets for both the training and the validation rows, or for neither.");
  }

  const binnings = training.columns.map((column, feature) => {
    if (!settings.categorical.includes(feature)) return numericBinning(column, settings.maxBins);
    const columns = parts.map((part) => part.columns[feature]);
    return categoryBinning(columns, feature);
  });
  const bias = training.offsets ? 0 : baseLogit(training);
  const space = createWorkspace(parts, binnings, settings, threadCount(training, settings), bias);
  const crew = hireCrew(space);
  try {
    const grower = new TreeGrower(space, binnings, settings, crew.runShards);
    const { grown, odds, validationLoss } = boost(space, grower, settings);
    const gain = binnings.map(() => 0);
    for (const { tree, gains } of grown) {
      for (const [split, feature] of tree.feature.entries()) gain[feature] += gains[split];
    }
    const forest: Forest = { version: FOREST_VERSION, bias, gain, trees: grown.map(({ tree }) => tree) };
    return { forest, logits: odds.map(Math.log), validationLoss };
  } finally {
    crew.dismiss();
  }
}

function boost(space: Workspace, grower: TreeGrower, settings: ForestSettings) {
  const random = seededRandom(settings.seed);
  const validates = space.rows > space.trainingRows;
  const isSampled = settings.rowFraction * settings.negativeFraction * settings.featureFraction < 1;
  const odds = space.odds.subarray(0, space.trainingRows);
  const bestOdds = validates ? odds.slice() : odds;
  const validationLoss = validates ? [validationLossOf(space)] : [];
  const grown: GrownTree[] = [];
  let best = 0;
  for (let round = 0; round < settings.trees && grown.length - best < settings.patience; round++) {
    drawFeatures(space, random);
    const next = grower.grow(Math.floor(random() * 2 ** 31));
    if (!next && isSampled) continue;
    if (!next) break;
    grown.push(next);
    if (validates) {
      validationLoss.push(validationLossOf(space));
      if (validationLoss[grown.length] >= validationLoss[best]) continue;
      bestOdds.set(odds);
    }
    best = grown.length;
  }
  return { grown: grown.slice(0, best), odds: bestOdds, validationLoss };
}

/** Selection sampling (Knuth's Algorithm S), which keeps the columns in order. */
function drawFeatures({ drawnFeatures, features }: Workspace, random: Random): void {
  for (let feature = 0, drawn = 0; drawn < drawnFeatures.length; feature++) {
    if (random() * (features - feature) < drawnFeatures.length - drawn) drawnFeatures[drawn++] = feature;
  }
}

function validationLossOf({ odds, labels, weights, trainingRows, rows }: Workspace): number {
  let loss = 0;
  let weight = 0;
  for (let row = trainingRows; row < rows; row++) {
    loss += weights[row] * Math.log(1 + (labels[row] ? 1 / odds[row] : odds[row]));
    weight += weights[row];
  }
  return loss / weight;
}

function baseLogit({ labels, weights }: TrainingRows): number {
  let successes = 0;
  let total = 0;
  for (let row = 0; row < labels.length; row++) {
    const weight = weights ? weights[row] : 1;
    successes += weight * labels[row];
    total += weight;
  }
  return total > 0 ? logit(clampProbability(successes / total)) : 0;
}

function threadCount({ labels, columns }: TrainingRows, { threads, trees }: ForestSettings): number {
  if (threads !== "auto") return threads;
  if (labels.length * columns.length * trees < WORK_WORTH_THREADS) return 1;
  const cores = process.getBuiltinModule("node:os").availableParallelism();
  return Math.max(1, Math.min(cores, MOST_THREADS, Math.floor(labels.length / ROWS_WORTH_A_THREAD)));
}
