import { sigmoid } from "#lib/stats/sigmoid.ts";
import type { PublishedArtifact } from "./published.ts";
import type { Sample } from "./sample.ts";

/**
 * Every fit is a little too sure of games it has not seen. This multiplies the spread of the base logit by
 * `damping`, about the point that leaves the sample's total xG as it was. The recent trees are too small to matter.
 */
export function damp(
  artifact: PublishedArtifact,
  baseLogits: Float64Array,
  { offsets, weights }: Sample,
  damping: number,
): PublishedArtifact {
  let information = 0;
  let moment = 0;
  baseLogits.forEach((logit, row) => {
    const probability = sigmoid(logit + offsets[row]);
    const weight = weights[row] * probability * (1 - probability);
    information += weight;
    moment += weight * logit;
  });
  if (information === 0) return artifact;

  const terms = Object.entries(artifact.logistic.coefficients);
  const coefficients = Object.fromEntries(terms.map(([name, value]) => [name, damping * value]));
  coefficients.intercept += ((1 - damping) * moment) / information;
  return { ...artifact, logistic: { version: 1, coefficients }, treeScale: damping * artifact.treeScale };
}
