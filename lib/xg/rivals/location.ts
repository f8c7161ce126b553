import { BLOCK_NAMES, LOCATION_BLOCKS } from "../logistic/blocks.ts";
import { type LogisticArtifact, logisticModel } from "../logistic/model.ts";
import type { ModelSettings } from "../settings.ts";
import type { Fitting } from "./rival.ts";

/** The logistic model's surface over distance and angle, and nothing else. */
export function locationModel(settings: ModelSettings): Fitting<LogisticArtifact> {
  const others = BLOCK_NAMES.filter((name) => !(name in LOCATION_BLOCKS));
  return logisticModel(settings.logistic, others);
}
