import { sum } from "d3-array";
import { logit } from "#lib/stats/sigmoid.ts";
import type { Forest } from "#lib/stats/trees/forest.ts";
import { scoreForest } from "#lib/stats/trees/score.ts";
import type { ForestSettings } from "#lib/stats/trees/settings.ts";
import { trainForest } from "#lib/stats/trees/train.ts";
import { pick, rowsWhere } from "../shot-columns.ts";
import type { ShotModel } from "../shot-model.ts";
import type { Shots } from "../shots.ts";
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

/** Boosted trees from scratch, one set for each strength. */
export function strengthTreesModel(clock: Clock): ShotModel<StrengthTreesArtifact> {
  const features = treeFeatures(clock);
  const categorical = features.flatMap((feature, column) => (feature.categorical ? [column] : []));
  const columnsOf = (shots: Shots, rows: readonly number[]) => features.map(({ read }) => read(shots, rows));

  function fitStrength(
    shots: Shots,
    offsets: Float64Array,
    rows: number[],
    kept?: StrengthForests,
  ): StrengthForests {
    const columns = columnsOf(shots, rows);
    const labels = pick(shots.goal, rows);
    const environment = pick(offsets, rows);
    const goals = sum(labels);
    const settings = { ...settingsFor(goals), categorical };
    if (kept) {
      const start = scoreForest(kept.season, columns).map(
        (value, at) => value + kept.intercept + environment[at],
      );
      return {
        ...kept,
        recent: trainForest({ columns, labels, offsets: start }, { ...settings, ...TOP_UP }).forest,
      };
    }
    const intercept = logit((goals + 1) / (rows.length + 14)) - meanOffset(environment);
    const start = environment.map((offset) => offset + intercept);
    return {
      intercept,
      season: trainForest({ columns, labels, offsets: start }, settings).forest,
      recent: null,
    };
  }

  return {
    fit(shots, offsets, { previous, recentFrom, seasonStart }) {
      const kept =
        previous && !seasonStart && shots.length < OUTGROWN * previous.seasonShots ? previous : null;
      const from = kept ? recentFrom : 0;
      const strengths = TREE_STRENGTHS.map((strength) => {
        const rows = rowsWhere(shots, (row) => row >= from && treeStrengthOf(shots, row) === strength);
        return [strength, fitStrength(shots, offsets, rows, kept?.strengths[strength])];
      });
      return {
        seasonShots: kept?.seasonShots ?? shots.length,
        strengths: Object.fromEntries(strengths),
      };
    },

    score(artifact, shots) {
      const logits = new Float64Array(shots.length);
      for (const strength of TREE_STRENGTHS) {
        const { intercept, season, recent } = artifact.strengths[strength];
        const rows = rowsWhere(shots, (row) => treeStrengthOf(shots, row) === strength);
        const columns = columnsOf(shots, rows);
        const first = scoreForest(season, columns);
        const second = recent && scoreForest(recent, columns);
        rows.forEach((row, at) => {
          logits[row] = intercept + first[at] + (second ? second[at] : 0);
        });
      }
      return logits;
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
