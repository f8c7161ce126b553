import { type Coefficients, designOf, fitBlocks, scoreBlocks } from "./logistic/block-regression.ts";
import { farBands, geometry } from "./logistic/location-blocks.ts";
import { shotType } from "./logistic/shot-type-blocks.ts";
import { strength } from "./logistic/situation-blocks.ts";
import { sliceShots } from "./shot-columns.ts";
import type { ShotModel } from "./shot-model.ts";

export interface OnGoalArtifact {
  /** For the chance that an attempt which does not score is a save. Null where no miss was recorded. */
  coefficients: Coefficients | null;
}

const BLOCKS = [geometry, farBands, strength, shotType];
const PENALTY = 3;
/** Scorers change their minds about what is a miss, so the window is short: about 250 NHL games. */
const WINDOW_SHOTS = 22_000;
/** In place of the geometry block's priors, which are about goals. */
const SAVE_PRIOR: Coefficients = { intercept: 0.9, distance: 0, angle: 0 };
const PENALISED = BLOCKS.map((block) => ({ block, penalty: PENALTY }));

/**
 * The shots-on-goal model. Given that a shot reached the net, its odds are goal : save, which is its odds
 * as an attempt divided by P(save | no goal). So `score` is a lift, −log P(save | no goal), to be added to
 * the attempt's whole logit, and all that the published model knows carries over.
 * It is fitted on modelled shots, misses included, and reads no offsets.
 */
export const onGoalModel: ShotModel<OnGoalArtifact> = {
  fit(shots) {
    const recent = sliceShots(shots, Math.max(0, shots.length - WINDOW_SHOTS));
    if (!recent.onGoal.includes(0)) return { coefficients: null };
    const weights = recent.goal.map((goal) => 1 - goal);
    const regression = { blocks: PENALISED, prior: SAVE_PRIOR, labels: recent.onGoal, weights };
    return { coefficients: fitBlocks(designOf(BLOCKS, recent), regression) };
  },
  score({ coefficients }, shots) {
    if (!coefficients) return new Float64Array(shots.length);
    return scoreBlocks(designOf(BLOCKS, shots), coefficients).map((saveLogit) =>
      Math.log1p(Math.exp(-saveLogit)),
    );
  },
};
