import { damp } from "./damping.ts";
import { DESIGN_ROWS, scoreBlocks } from "./logistic/block-regression.ts";
import {
  type DesignedSample,
  fitLogisticModel,
  type LogisticArtifact,
  logisticDesign,
  windowDesigner,
} from "./logistic/model.ts";
import { rescale } from "./rescale.ts";
import { onTopOf, sampleFrom } from "./sample.ts";
import type { ModelSettings } from "./settings.ts";
import { sliceShots } from "./shot-columns.ts";
import type { FitContext, ShotModel } from "./shot-model.ts";
import { growTrees, type ShotTrees, scoreTrees } from "./shot-trees.ts";
import type { Shots } from "./shots.ts";
import { LOGITS, slidingWindow } from "./sliding-window.ts";

/** A shot's base logit is the logistic model's, plus `treeScale` × the season trees', plus the recent trees'. */
export interface PublishedArtifact {
  logistic: LogisticArtifact;
  seasonTrees: ShotTrees;
  treeScale: number;
  recentTrees: ShotTrees;
  /**
   * The logistic model that the season trees were grown on, and the last `day` that the two had seen. Its logit is
   * the one that both forests split on, when they are grown and when they score.
   */
  anchor: { logistic: LogisticArtifact; lastDay: number };
}

/** With the season trees' logit for each shot of the recent window, which is too costly to score twice. */
type SlowParts = Omit<PublishedArtifact, "recentTrees"> & { treeLogits: Float64Array };

/**
 * The long fit is made again at a season's start, unless the last one saw far more shots, as a starter has.
 * Within a season it is made again only when a young league's shots have doubled.
 */
function isOutgrown({ seasonTrees }: PublishedArtifact, shots: Shots, seasonStart: boolean): boolean {
  return shots.length > seasonTrees.shots * (seasonStart ? 0.5 : 2);
}

function rowsOnward(
  { shots, offsets, design }: Omit<DesignedSample, "weights">,
  from: number,
  seasonWeight: number,
): DesignedSample {
  return {
    ...sampleFrom(shots, offsets, from, seasonWeight),
    design: DESIGN_ROWS.from(design, from),
  };
}

/** The season trees' logits for a recent window, given the logistic fit that they were grown on. */
type TreeScorer = (trees: ShotTrees, logistic: LogisticArtifact, recent: DesignedSample) => Float64Array;

function windowTreeScorer(): TreeScorer {
  const slide = slidingWindow(LOGITS);
  return (trees, { coefficients }, { shots, design }) => {
    const scoreFrom = (first: number) =>
      scoreTrees(trees, sliceShots(shots, first), scoreBlocks(DESIGN_ROWS.from(design, first), coefficients));
    return slide(shots, scoreFrom, trees);
  };
}

/** Both models on the long history, then the logistic one drawn toward the recent window. */
function fitLong(
  settings: ModelSettings,
  treeLogitsOf: TreeScorer,
  history: DesignedSample,
  recent: DesignedSample,
  start?: LogisticArtifact,
): SlowParts {
  const { shots } = history;
  const long = fitLogisticModel(settings.logistic, history, { start });
  const logits = scoreBlocks(history.design, long.coefficients);
  const seasonTrees = growTrees(settings.seasonTrees, onTopOf(history, logits), logits);
  const treeLogits = treeLogitsOf(seasonTrees, long, recent);
  const withTrees = onTopOf(recent, treeLogits);
  const hasOlderShots = recent.shots.length < shots.length;
  const logistic = hasOlderShots ? fitLogisticModel(settings.logistic, withTrees, { prior: long }) : long;
  return {
    logistic,
    seasonTrees,
    treeScale: 1,
    anchor: { logistic: long, lastDay: shots.day.at(-1) ?? 0 },
    treeLogits,
  };
}

/** The long fit, adapted to the shots since: first block by block, then coefficient by coefficient. */
function adapt(
  settings: ModelSettings,
  treeLogitsOf: TreeScorer,
  { anchor, seasonTrees }: PublishedArtifact,
  recent: DesignedSample,
): SlowParts {
  const treeLogits = treeLogitsOf(seasonTrees, anchor.logistic, recent);
  const seen = recent.shots.day.findLastIndex((day) => day <= anchor.lastDay) + 1;
  const unseen = rowsOnward(recent, seen, settings.logistic.seasonWeight);
  const scaled = rescale(anchor.logistic, treeLogits.subarray(seen), unseen, settings.scalePenalty);
  const withTrees = onTopOf(recent, treeLogits, scaled.treeScale);
  const logistic = fitLogisticModel(settings.logistic, withTrees, { prior: scaled.logistic });
  return { logistic, seasonTrees, treeScale: scaled.treeScale, anchor, treeLogits };
}

function fitPublished(
  settings: ModelSettings,
  treeLogitsOf: TreeScorer,
  all: Omit<DesignedSample, "weights">,
  { previous, recentFrom, seasonStart }: FitContext<PublishedArtifact>,
): PublishedArtifact {
  const recent = rowsOnward(all, recentFrom, settings.logistic.seasonWeight);
  const { treeLogits, ...parts } =
    previous && !isOutgrown(previous, all.shots, seasonStart)
      ? adapt(settings, treeLogitsOf, previous, recent)
      : fitLong(
          settings,
          treeLogitsOf,
          rowsOnward(all, 0, settings.historySeasonWeight),
          recent,
          previous?.logistic,
        );
  const anchorLogits = scoreBlocks(recent.design, parts.anchor.logistic.coefficients);
  const soFar = scoreBlocks(recent.design, parts.logistic.coefficients).map(
    (logit, row) => logit + parts.treeScale * treeLogits[row],
  );
  const recentTrees = growTrees(settings.recentTrees, onTopOf(recent, soFar), anchorLogits);
  const logistic = damp(settings, parts.logistic, soFar, recent);
  return { ...parts, logistic, treeScale: settings.damping * parts.treeScale, recentTrees };
}

/** The model behind every published value. It takes modelled shots only. */
export function publishedModel(settings: ModelSettings): ShotModel<PublishedArtifact> {
  const [designWindow, treeLogitsOf] = [windowDesigner(), windowTreeScorer()];
  return {
    fit: (shots, offsets, context) =>
      fitPublished(settings, treeLogitsOf, { shots, offsets, design: designWindow(shots) }, context),
    score({ logistic, seasonTrees, treeScale, recentTrees, anchor }, shots) {
      const design = logisticDesign(shots);
      const logits = scoreBlocks(design, logistic.coefficients);
      const anchorLogits = scoreBlocks(design, anchor.logistic.coefficients);
      const season = scoreTrees(seasonTrees, shots, anchorLogits);
      const recent = scoreTrees(recentTrees, shots, anchorLogits);
      return logits.map((logit, row) => logit + treeScale * season[row] + recent[row]);
    },
  };
}
