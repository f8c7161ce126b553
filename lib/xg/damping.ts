import { sigmoid } from "#lib/stats/sigmoid.ts";
import { scoreBlocks } from "./logistic/block-regression.ts";
import { LOCATION_BLOCK_NAMES } from "./logistic/blocks.ts";
import { type DesignedSample, fitLogisticModel, type LogisticArtifact } from "./logistic/model.ts";
import type { ModelSettings } from "./settings.ts";

/** How much of location's effect the target keeps. With none, damping would inflate every long shot by a tenth. */
const LOCATION_SHARE = 0.6;

/**
 * Every fit is a little too sure of games it has not seen, and more so of a shot's context than of its place. This
 * keeps `damping` of the base logit, and takes the rest from a flattened fit on location alone.
 * Returns the logistic part; the caller scales the season trees. The recent trees are too small to matter.
 */
export function damp(
  { damping, logistic: settings }: ModelSettings,
  logistic: LogisticArtifact,
  baseLogits: Float64Array,
  sample: DesignedSample,
): LogisticArtifact {
  if (damping === 1) return logistic;
  const location = fitLogisticModel(settings, sample, {}, LOCATION_BLOCK_NAMES).coefficients;
  const locationLogits = scoreBlocks(sample.design, location);
  let information = 0;
  let moment = 0;
  baseLogits.forEach((logit, row) => {
    const probability = sigmoid(logit + sample.offsets[row]);
    const weight = sample.weights[row] * probability * (1 - probability);
    information += weight;
    moment += weight * (logit - LOCATION_SHARE * locationLogits[row]);
  });
  if (information === 0) return logistic;

  const coefficients = Object.fromEntries(
    Object.entries(logistic.coefficients).map(([name, value]) => [
      name,
      damping * value + (1 - damping) * LOCATION_SHARE * (location[name] ?? 0),
    ]),
  );
  // The intercept that leaves the sample's total xG as it was.
  coefficients.intercept += ((1 - damping) * moment) / information;
  return { coefficients };
}
