import { sum } from "d3-array";
import { recordFrom } from "#lib/stats/record-from.ts";
import { logit } from "#lib/stats/sigmoid.ts";
import type { Forest } from "#lib/stats/trees/forest.ts";
import { scoreForest } from "#lib/stats/trees/score.ts";
import type { ForestSettings } from "#lib/stats/trees/settings.ts";
import { trainForest } from "#lib/stats/trees/train.ts";
import { pick, rowsWhere, sliceShots } from "../shot-columns.ts";
import type { ShotModel } from "../shot-model.ts";
import type { Shots } from "../shots.ts";
import { LOGITS, slidingWindow } from "../sliding-window.ts";
import { meanOffset } from "./mean-offset.ts";
import { type Clock, treeFeatures } from "./strength-trees-features.ts";

const TREE_STRENGTHS = ["even", "powerPlay", "shortHanded"] as const;
export type TreeStrength = (typeof TREE_STRENGTHS)[number];

export interface StrengthForests {
  intercept: number;
  /** Fitted on all the history at a season's start. */
  season: Forest;
  /** A few more trees on the recent window, replaced at each refit in between. */
  recent: Forest | null;
}

export interface StrengthTreesArtifact {
  /** How many shots the season forests saw. */
  seasonShots: number;
  strengths: Record<TreeStrength, StrengthForests>;
}

/** A young league's history grows quickly: at this multiple, the season forests are fitted afresh. */
const OUTGROWN = 1.9;

function treeStrengthOf(shots: Shots, row: number): TreeStrength {
  const edge = shots.ownSkaters[row] - shots.opposingSkaters[row];
  return edge === 0 ? "even" : edge > 0 ? "powerPlay" : "shortHanded";
}

function rowsAt(shots: Shots, strength: TreeStrength): number[] {
  return rowsWhere(shots, (row) => treeStrengthOf(shots, row) === strength);
}

/** Boosted trees from scratch, one set for each strength. */
export function strengthTreesModel(clock: Clock): ShotModel<StrengthTreesArtifact> {
  const features = treeFeatures(clock);
  const categorical = features.flatMap((feature, column) => (feature.categorical ? [column] : []));
  const columnsOf = (shots: Shots, rows: readonly number[]) => features.map(({ read }) => read(shots, rows));

  const slide = slidingWindow(LOGITS);

  /** Each shot's logit from one forest of its strength, or 0 where there is none. */
  function logitsOf({ strengths }: StrengthTreesArtifact, shots: Shots, which: "season" | "recent") {
    const logits = new Float64Array(shots.length);
    for (const strength of TREE_STRENGTHS) {
      const forest = strengths[strength][which];
      if (!forest) continue;
      const rows = rowsAt(shots, strength);
      const own = scoreForest(forest, columnsOf(shots, rows));
      for (let at = 0; at < rows.length; at++) logits[rows[at]] = own[at];
    }
    return logits;
  }

  function grow(shots: Shots, rows: number[], offsets: Float64Array, changes?: Partial<ForestSettings>) {
    const labels = pick(shots.goal, rows);
    const settings = { ...settingsFor(sum(labels)), categorical, ...changes };
    return trainForest({ columns: columnsOf(shots, rows), labels, offsets }, settings).forest;
  }

  function fitSeason(shots: Shots, offsets: Float64Array): StrengthTreesArtifact {
    const strengths = recordFrom(TREE_STRENGTHS, (strength) => {
      const rows = rowsAt(shots, strength);
      const environment = pick(offsets, rows);
      const goals = sum(pick(shots.goal, rows));
      const intercept = logit((goals + 1) / (rows.length + 14)) - meanOffset(environment);
      const start = environment.map((offset) => offset + intercept);
      return { intercept, season: grow(shots, rows, start), recent: null };
    });
    return { seasonShots: shots.length, strengths };
  }

  function topUp(kept: StrengthTreesArtifact, shots: Shots, offsets: Float64Array): StrengthTreesArtifact {
    const scoreFrom = (first: number) => logitsOf(kept, sliceShots(shots, first), "season");
    const seasonLogits = slide(shots, scoreFrom, kept.strengths.even.season);
    const strengths = recordFrom(TREE_STRENGTHS, (strength) => {
      const [rows, forests] = [rowsAt(shots, strength), kept.strengths[strength]];
      const start = pick(seasonLogits, rows).map(
        (value, at) => value + forests.intercept + offsets[rows[at]],
      );
      return { ...forests, recent: grow(shots, rows, start, TOP_UP) };
    });
    return { seasonShots: kept.seasonShots, strengths };
  }

  return {
    fit: (shots, offsets, { previous, recentFrom, seasonStart }) =>
      previous && !seasonStart && shots.length < OUTGROWN * previous.seasonShots
        ? topUp(previous, sliceShots(shots, recentFrom), offsets.subarray(recentFrom))
        : fitSeason(shots, offsets),

    score(artifact, shots) {
      const recent = logitsOf(artifact, shots, "recent");
      return logitsOf(artifact, shots, "season").map(
        (season, row) => artifact.strengths[treeStrengthOf(shots, row)].intercept + season + recent[row],
      );
    },
  };
}

const TOP_UP: Partial<ForestSettings> = { trees: 80, maxLeaves: 8, learningRate: 0.04 };

/** More goals support more and larger trees. */
function settingsFor(goals: number): Partial<ForestSettings> {
  return {
    trees: Math.round(Math.min(250, 40 + 1.5 * Math.sqrt(goals))),
    maxLeaves: Math.round(Math.min(24, 3 + Math.sqrt(goals) / 8)),
    learningRate: 0.05,
    minLeafWeight: Math.min(20, 2 + goals / 200),
    l2: 20,
    negativeFraction: goals > 2000 ? 0.4 : 1,
    featureFraction: 0.6,
    maxBins: 63,
  };
}
