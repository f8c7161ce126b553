import { RINK } from "#lib/hockey/rink.ts";
import { type Block, flag } from "./logistic/block.ts";
import { type Coefficients, designOf, fitBlocks, scoreBlocks } from "./logistic/block-regression.ts";
import type { ShotModel } from "./shot-model.ts";

export const PENALTY_SHOT_XG = 0.3;
/** For an attempt with no coordinates. */
export const IMPUTED_XG = 0.03;

export interface EmptyNetArtifact {
  coefficients: Coefficients;
}

const PENALTY = 2;

/** The priors stand in where a league has seen few empty nets. A shot with no place gets the intercept. */
const emptyNet: Block = {
  label: "Empty net",
  terms: [
    { name: "intercept", label: "Intercept", unit: "constant", prior: 0.4 },
    { name: "log_distance", label: "Distance", unit: "log feet", prior: -1.5 },
    { name: "angle", label: "Angle", unit: "radian", prior: -1 },
    flag("own_half", "From the shooter's own half"),
  ],
  write(shots, row, first, put) {
    put(first, 1);
    put(first + 1, Math.log((shots.distance[row] + 10) / RINK.goalLine));
    put(first + 2, shots.angle[row] - 0.3);
    put(first + 3, Number(shots.x[row] < 0));
  },
};

/** Takes empty-net shots only. No goalie is beaten, so there is no offset: its logit is the shot's value. */
export const emptyNetModel: ShotModel<EmptyNetArtifact> = {
  fit: (shots) => ({
    coefficients: fitBlocks(designOf([emptyNet], shots), {
      blocks: [{ block: emptyNet, penalty: PENALTY }],
      labels: shots.goal,
    }),
  }),
  score: (artifact, shots) => scoreBlocks(designOf([emptyNet], shots), artifact.coefficients),
};
