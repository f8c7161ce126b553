import { damp } from "./damping.ts";
import {
  fitLogisticModel,
  type LogisticArtifact,
  locationLogit,
  scoreLogisticModel,
} from "./logistic/model.ts";
import { rescale } from "./rescale.ts";
import { onTopOf, type Sample, sampleFrom } from "./sample.ts";
import type { ModelSettings } from "./settings.ts";
import type { FitContext, ShotModel } from "./shot-model.ts";
import { growTrees, type ShotTrees, scoreTrees } from "./shot-trees.ts";
import type { Shots } from "./shots.ts";

/** A shot's base logit is the logistic model's, plus `treeScale` × the season trees', plus the recent trees'. */
export interface PublishedArtifact {
  version: 1;
  logistic: LogisticArtifact;
  seasonTrees: ShotTrees;
  treeScale: number;
  recentTrees: ShotTrees;
  /** The logistic model as it was when the season trees were grown, and the last `day` that the two had seen. */
  anchor: { logistic: LogisticArtifact; lastDay: number };
}

type SlowParts = Omit<PublishedArtifact, "version" | "recentTrees">;

/**
 * The long fit is made again at a season's start, unless the last one saw far more shots, as a starter has.
 * Within a season it is made again only when a young league's shots have doubled.
 */
function isOutgrown({ seasonTrees }: PublishedArtifact, shots: Shots, seasonStart: boolean): boolean {
  return shots.length > seasonTrees.shots * (seasonStart ? 0.5 : 2);
}

function treeLogitsOf(trees: ShotTrees, logistic: LogisticArtifact, shots: Shots): Float64Array {
  return scoreTrees(trees, shots, scoreLogisticModel(logistic, shots));
}

/** Both models on the long history, then the logistic one drawn toward the recent window. */
function fitLong(
  settings: ModelSettings,
  history: Sample,
  recent: Sample,
  start?: LogisticArtifact,
): SlowParts {
  const { shots } = history;
  const long = fitLogisticModel(settings.logistic, history, { start });
  const logits = scoreLogisticModel(long, shots);
  const seasonTrees = growTrees(settings.seasonTrees, onTopOf(history, logits), logits);
  const withTrees = onTopOf(recent, treeLogitsOf(seasonTrees, long, recent.shots));
  const hasOlderShots = recent.shots.length < shots.length;
  const logistic = hasOlderShots ? fitLogisticModel(settings.logistic, withTrees, { prior: long }) : long;
  return { logistic, seasonTrees, treeScale: 1, anchor: { logistic, lastDay: shots.day.at(-1) ?? 0 } };
}

/** The long fit, adapted to the shots since: first block by block, then coefficient by coefficient. */
function adapt(
  settings: ModelSettings,
  { anchor, seasonTrees }: PublishedArtifact,
  recent: Sample,
): SlowParts {
  const treeLogits = treeLogitsOf(seasonTrees, anchor.logistic, recent.shots);
  const seen = recent.shots.day.findLastIndex((day) => day <= anchor.lastDay) + 1;
  const unseen = sampleFrom(recent.shots, recent.offsets, seen, settings.logistic.seasonWeight);
  const scaled = rescale(anchor.logistic, treeLogits.subarray(seen), unseen, settings.scalePenalty);
  const withTrees = onTopOf(recent, treeLogits, scaled.treeScale);
  const logistic = fitLogisticModel(settings.logistic, withTrees, { prior: scaled.logistic });
  return { logistic, seasonTrees, treeScale: scaled.treeScale, anchor };
}

function fitPublished(
  settings: ModelSettings,
  shots: Shots,
  offsets: Float64Array,
  { previous, recentFrom, seasonStart }: FitContext<PublishedArtifact>,
): PublishedArtifact {
  const recent = sampleFrom(shots, offsets, recentFrom, settings.logistic.seasonWeight);
  const parts =
    previous && !isOutgrown(previous, shots, seasonStart)
      ? adapt(settings, previous, recent)
      : fitLong(
          settings,
          sampleFrom(shots, offsets, 0, settings.historySeasonWeight),
          recent,
          previous?.logistic,
        );
  const logits = scoreLogisticModel(parts.logistic, recent.shots);
  const treeLogits = scoreTrees(parts.seasonTrees, recent.shots, logits);
  const soFar = logits.map((logit, row) => logit + parts.treeScale * treeLogits[row]);
  const recentTrees = growTrees(settings.recentTrees, onTopOf(recent, soFar), logits);
  return damp({ version: 1, ...parts, recentTrees }, soFar, recent, settings.damping);
}

/** The model behind every published value. It takes modelled shots only. */
export function publishedModel(settings: ModelSettings): ShotModel<PublishedArtifact> {
  return {
    id: "published",
    label: "Published model",
    fit: (shots, offsets, context) => fitPublished(settings, shots, offsets, context),
    score({ logistic, seasonTrees, treeScale, recentTrees }, shots) {
      const logits = scoreLogisticModel(logistic, shots);
      const season = scoreTrees(seasonTrees, shots, logits);
      const recent = scoreTrees(recentTrees, shots, logits);
      return logits.map((logit, row) => logit + treeScale * season[row] + recent[row]);
    },
  };
}

/** The part of the base logit that location alone gives. */
export function geometryLogit(artifact: PublishedArtifact, shots: Shots): Float64Array {
  return locationLogit(artifact.logistic, shots);
}
