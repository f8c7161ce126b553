import { roundTo } from "../round-to.ts";
import { bestSplit, type Split, type SplitLimits, type Sums } from "./best-split.ts";
import type { Binning } from "./bins.ts";
import type { Tree } from "./forest.ts";
import { GRADIENT_UNIT, HESSIAN_UNIT } from "./histogram.ts";
import type { ForestSettings } from "./settings.ts";
import { histogramOf, TASK, TASK_KIND, type Workspace } from "./workspace.ts";

interface Leaf {
  sums: Sums;
  depth: number;
  split: Split | null;
  gain: number;
  /** Points its parent at the split that replaces it. */
  replaceWith(split: number): void;
}

export interface GrownTree {
  tree: Tree;
  /** The loss that each split saved. */
  gains: number[];
}

/** Grows trees leaf by leaf, always taking the split that saves most, and adds each to the rows' odds. */
export class TreeGrower {
  private readonly limits: SplitLimits;
  private readonly merged: Float64Array;

  constructor(
    private readonly space: Workspace,
    private readonly binnings: readonly Binning[],
    private readonly settings: ForestSettings,
    private readonly runShards: () => void,
  ) {
    const unit = HESSIAN_UNIT / space.heaviestWeight;
    this.limits = { l2: settings.l2 * unit, minLeafWeight: settings.minLeafWeight * unit };
    this.merged = new Float64Array(space.histogramStart[space.features]);
  }

  /** Null when the rows and features drawn allow no split. */
  grow(seed: number): GrownTree | null {
    const { space, settings } = this;
    space.task[TASK.kind] = TASK_KIND.startTree;
    space.task[TASK.seed] = seed;
    this.runShards();

    const tree: Tree = { feature: [], rule: [], missingLeft: [], left: [], right: [], leaves: [] };
    const gains: number[] = [];
    const leaves = [this.examine(0, this.rootSums(), 0, true, () => {})];
    while (leaves.length < settings.maxLeaves) {
      const index = leaves.reduce((best, leaf, at) => (leaf.gain > leaves[best].gain ? at : best), 0);
      const { split, sums, depth, gain, replaceWith } = leaves[index];
      if (!split) break;
      const newIndex = leaves.length;
      const node = tree.feature.length;
      const { edges } = this.binnings[split.feature];
      replaceWith(node);
      tree.feature.push(split.feature);
      tree.rule.push(edges && typeof split.bins === "number" ? edges[split.bins] : split.bins);
      tree.missingLeft.push(+split.missingLeft);
      tree.left.push(~index);
      tree.right.push(~newIndex);
      gains.push((gain * space.heaviestWeight * HESSIAN_UNIT) / (2 * GRADIENT_UNIT ** 2));

      const mayGrow = depth + 1 < settings.maxDepth && newIndex + 1 < settings.maxLeaves;
      this.splitRows(split, index, newIndex, mayGrow);
      const right = {
        gradient: sums.gradient - split.left.gradient,
        hessian: sums.hessian - split.left.hessian,
      };
      leaves[index] = this.examine(index, split.left, depth + 1, mayGrow, (child) => {
        tree.left[node] = child;
      });
      leaves[newIndex] = this.examine(newIndex, right, depth + 1, mayGrow, (child) => {
        tree.right[node] = child;
      });
    }
    if (leaves.length === 1) return null;

    tree.leaves = leaves.map((leaf) => this.valueOf(leaf.sums));
    space.leafOddsRatios.set(tree.leaves.map(Math.exp));
    space.task[TASK.kind] = TASK_KIND.apply;
    space.task[TASK.newLeaf] = leaves.length;
    this.runShards();
    return { tree, gains };
  }

  /** A shrunken Newton step, to six decimals so that it is short in JSON. */
  private valueOf({ gradient, hessian }: Sums): number {
    const step = (-gradient / (hessian + this.limits.l2)) * (HESSIAN_UNIT / GRADIENT_UNIT);
    return roundTo(step * this.settings.learningRate, 6);
  }

  private rootSums(): Sums {
    const { histogramStart, drawnFeatures } = this.space;
    const histogram = this.histogram(0);
    const sums = { gradient: 0, hessian: 0 };
    for (let at = histogramStart[drawnFeatures[0]]; at < histogramStart[drawnFeatures[0] + 1]; at += 2) {
      sums.gradient += histogram[at];
      sums.hessian += histogram[at + 1];
    }
    return sums;
  }

  private examine(
    index: number,
    sums: Sums,
    depth: number,
    mayGrow: boolean,
    replaceWith: Leaf["replaceWith"],
  ) {
    const { space, limits } = this;
    const leaf: Leaf = { sums, depth, split: null, gain: 0, replaceWith };
    if (!mayGrow || sums.hessian < 2 * limits.minLeafWeight) return leaf;
    const histogram = this.histogram(index);
    const unsplit = sums.gradient ** 2 / (sums.hessian + limits.l2);
    for (const feature of space.drawnFeatures) {
      const start = space.histogramStart[feature];
      const toBeat = leaf.split?.score ?? unsplit;
      leaf.split =
        bestSplit(histogram, start, feature, this.binnings[feature], sums, limits, toBeat) ?? leaf.split;
    }
    if (leaf.split) leaf.gain = leaf.split.score - unsplit;
    return leaf;
  }

  private histogram(leaf: number): Float64Array {
    const { space, merged } = this;
    if (space.shards === 1) return histogramOf(space, 0, leaf);
    merged.set(histogramOf(space, 0, leaf));
    for (let shard = 1; shard < space.shards; shard++) {
      const part = histogramOf(space, shard, leaf);
      for (let at = 0; at < merged.length; at++) merged[at] += part[at];
    }
    return merged;
  }

  private splitRows({ feature, bins, missingLeft }: Split, leaf: number, newLeaf: number, mayGrow: boolean) {
    const { binGoesLeft, task } = this.space;
    binGoesLeft.fill(0);
    if (typeof bins === "number") binGoesLeft.fill(1, 0, bins + 1);
    else for (const category of bins) binGoesLeft[category] = 1;
    binGoesLeft[this.binnings[feature].count] = +missingLeft;
    task[TASK.kind] = TASK_KIND.split;
    task[TASK.leaf] = leaf;
    task[TASK.newLeaf] = newLeaf;
    task[TASK.feature] = feature;
    task[TASK.wantsHistograms] = +mayGrow;
    this.runShards();
  }
}
