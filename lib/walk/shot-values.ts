import { groups } from "d3-array";
import { ROLES } from "#lib/ekf/settings.ts";
import type { FilterState } from "#lib/ekf/state.ts";
import { variantValues } from "#lib/ekf/variants.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { emptyNetModel, IMPUTED_XG, PENALTY_SHOT_XG } from "#lib/xg/empty-net.ts";
import { locationLogit } from "#lib/xg/logistic/model.ts";
import { onGoalModel } from "#lib/xg/on-goal.ts";
import { isModelled, rowsWhere } from "#lib/xg/shot-columns.ts";
import { SHOT_KINDS, type Shots } from "#lib/xg/shots.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import { gather } from "./gather.ts";
import type { SegmentModels } from "./segment-models.ts";
import type { ShotValues, TalentPoint } from "./steps.ts";
import type { WalkedDay } from "./walk-shots.ts";

const FLAT_XG = { penalty_shot: PENALTY_SHOT_XG, imputed: IMPUTED_XG };

/** Every published value of each game's shots. A shot that is not `modelled` has one value for all four variants. */
export function shotValues({ games, modelled, segment }: WalkedDay<SegmentModels>): ShotValues[] {
  const models = segment.artifact;
  const emptyNets = gather(games, "empty_net");
  const emptyNetLogits = emptyNets.spread(emptyNetModel.score(models.emptyNet, emptyNets.shots));
  const geometryLogits = modelled.spread(locationLogit(models.base.logistic, modelled.shots));
  const onGoalLifts = modelled.spread(onGoalModel.score(models.onGoal, modelled.shots));

  return games.map(({ shots, terms }, game) => {
    const xg = variantValues(terms);
    const xgOnGoal = new Float64Array(shots.length);
    for (let row = 0; row < shots.length; row++) {
      const kind = SHOT_KINDS[shots.kind[row]];
      if (kind === "modelled") {
        const attempt = terms.baseLogit[row] + terms.environment[row] + terms.shooterTalent[row];
        xgOnGoal[row] = sigmoid(attempt + onGoalLifts[game][row]);
      } else {
        const value = kind === "empty_net" ? sigmoid(emptyNetLogits[game][row]) : FLAT_XG[kind];
        for (const variant of VARIANTS) xg[variant][row] = value;
        xgOnGoal[row] = kind === "empty_net" ? 1 : value;
      }
      if (!shots.onGoal[row]) xgOnGoal[row] = Number.NaN;
    }
    return { ...terms, xg, xgOnGoal, geometryLogit: geometryLogits[game] };
  });
}

/** Where the filter now has each player who took or faced one of a game's modelled shots. */
export function talentPoints(filter: FilterState, shots: Shots): TalentPoint[] {
  return ROLES.flatMap((role) => {
    const playerIds = role === "shooter" ? shots.shooterId : shots.goalieId;
    const rows = rowsWhere(shots, (row) => playerIds[row] !== 0 && isModelled(shots, row));
    return groups(rows, (row) => playerIds[row]).map(([playerId, own]) => {
      const { mean, variance } = filter.players[role][playerId];
      return { playerId, role, mean, variance, shots: own.length };
    });
  });
}
