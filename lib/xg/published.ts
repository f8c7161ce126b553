import { type LogisticArtifact, locationLogit, logisticModel } from "./logistic/model.ts";
import type { ModelSettings } from "./settings.ts";
import type { ShotModel } from "./shot-model.ts";
import type { Shots } from "./shots.ts";

export interface PublishedArtifact {
  version: 1;
  logistic: LogisticArtifact;
}

/** The model behind every published value. It takes modelled shots only. */
export function publishedModel(settings: ModelSettings): ShotModel<PublishedArtifact> {
  const logistic = logisticModel(settings.logistic);
  return {
    id: "published",
    label: "Published model",
    fit(shots, offsets, context) {
      const previous = context.previous?.logistic ?? null;
      return { version: 1, logistic: logistic.fit(shots, offsets, { ...context, previous }) };
    },
    score: (artifact, shots) => logistic.score(artifact.logistic, shots),
  };
}

/** The part of the base logit that location alone gives. */
export function geometryLogit(artifact: PublishedArtifact, shots: Shots): Float64Array {
  return locationLogit(artifact.logistic, shots);
}
