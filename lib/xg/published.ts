import {
  fitLogisticModel,
  type LogisticArtifact,
  locationLogit,
  scoreLogisticModel,
} from "./logistic/model.ts";
import { onTopOf, sampleFrom } from "./sample.ts";
import type { ModelSettings } from "./settings.ts";
import type { FitContext, ShotModel } from "./shot-model.ts";
import { growTrees, type ShotTrees, scoreTrees } from "./shot-trees.ts";
import type { Shots } from "./shots.ts";

/** A shot's base logit is the sum of the three parts. */
export interface PublishedArtifact {
  version: 1;
  logistic: LogisticArtifact;
  seasonTrees: ShotTrees;
  recentTrees: ShotTrees;
}

type LongFit = Pick<PublishedArtifact, "logistic" | "seasonTrees">;

/**
 * The slow half: both models on the long history. It is made again at a season's start, unless the last one
 * saw far more shots (as a starter has), and within a season only once a young league's shots have doubled.
 */
function longFit(
  settings: ModelSettings,
  shots: Shots,
  offsets: Float64Array,
  { previous, seasonStart }: FitContext<PublishedArtifact>,
): LongFit {
  if (previous && shots.length <= previous.seasonTrees.shots * (seasonStart ? 0.5 : 2)) return previous;
  const history = sampleFrom(shots, offsets, 0, settings.historySeasonWeight);
  const logistic = fitLogisticModel(settings.logistic, history, previous?.logistic ?? null);
  const logits = scoreLogisticModel(logistic, shots);
  return { logistic, seasonTrees: growTrees(settings.seasonTrees, onTopOf(history, logits), logits) };
}

/** The model behind every published value. It takes modelled shots only. */
export function publishedModel(settings: ModelSettings): ShotModel<PublishedArtifact> {
  return {
    id: "published",
    label: "Published model",
    fit(shots, offsets, context) {
      const { logistic: start, seasonTrees } = longFit(settings, shots, offsets, context);
      const recent = sampleFrom(shots, offsets, context.recentFrom, settings.logistic.seasonWeight);
      const logistic = fitLogisticModel(settings.logistic, recent, start);
      const logits = scoreLogisticModel(logistic, recent.shots);
      const soFar = onTopOf(onTopOf(recent, logits), scoreTrees(seasonTrees, recent.shots, logits));
      return {
        version: 1,
        logistic,
        seasonTrees,
        recentTrees: growTrees(settings.recentTrees, soFar, logits),
      };
    },
    score({ logistic, seasonTrees, recentTrees }, shots) {
      const logits = scoreLogisticModel(logistic, shots);
      const season = scoreTrees(seasonTrees, shots, logits);
      const recent = scoreTrees(recentTrees, shots, logits);
      return logits.map((logit, row) => logit + season[row] + recent[row]);
    },
  };
}

/** The part of the base logit that location alone gives. */
export function geometryLogit(artifact: PublishedArtifact, shots: Shots): Float64Array {
  return locationLogit(artifact.logistic, shots);
}
