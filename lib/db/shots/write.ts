import { EVENT_TYPES, SHOT_TYPES } from "#lib/hockey/game.ts";
import { attackSign } from "#lib/hockey/rink.ts";
import { situationOf } from "#lib/hockey/strength.ts";
import { scoredStints } from "#lib/walk/scored-stints.ts";
import type { ScoredGame } from "#lib/walk/steps.ts";
import { SHOT_KINDS } from "#lib/xg/shots.ts";
import type { CopyBatch } from "../copy.ts";
import type { shots as shotsTable } from "./schema.ts";

export function addShotRows(
  batch: Pick<CopyBatch<typeof shotsTable>, "add">,
  snapshotId: number,
  scored: ScoredGame,
): void {
  const { game, shots, values } = scored;
  const { stints, stintOfEvent } = scoredStints(scored);
  for (let row = 0; row < shots.length; row++) {
    const eventIndex = shots.eventIndex[row];
    const event = game.events[eventIndex];
    const isHome = shots.isHome[row] === 1;
    const side = isHome ? "home" : "away";
    const stint = event.penaltyShot ? undefined : stints[stintOfEvent[eventIndex]];
    // Adding 0 turns a mirrored -0 back into 0.
    const attacking = (feet: number | null) => (feet === null ? null : feet * attackSign(side) + 0);
    batch.add({
      snapshotId,
      gameId: game.id,
      xgUnadjusted: values.xg.unadjusted[row],
      xgShooterAdj: values.xg.shooter_adj[row],
      xgGoalieAdj: values.xg.goalie_adj[row],
      xgFullyAdj: values.xg.fully_adj[row],
      eventId: event.id,
      teamId: game[side].id,
      shooterId: event.playerId,
      goalieId: event.goalieId,
      x: attacking(event.x),
      y: attacking(event.y),
      distance: shots.distance[row],
      angle: shots.angle[row],
      xgOnGoal: values.xgOnGoal[row],
      baseLogit: values.baseLogit[row],
      geometryLogit: values.geometryLogit[row],
      environment: values.environment[row],
      shooterTalent: values.shooterTalent[row],
      goalieTalent: values.goalieTalent[row],
      priorGap: shots.priorGap[row],
      eventIndex,
      period: event.period,
      second: event.second,
      ownSkaters: shots.ownSkaters[row],
      opposingSkaters: shots.opposingSkaters[row],
      lead: shots.lead[row],
      isHome,
      goal: shots.goal[row] === 1,
      onGoal: shots.onGoal[row] === 1,
      priorSameSide: shots.priorSameSide[row] === 1,
      kind: SHOT_KINDS[shots.kind[row]],
      situation: event.penaltyShot ? null : situationOf(event, side),
      shotType: SHOT_TYPES[shots.shotType[row]],
      priorType: EVENT_TYPES[shots.priorType[row]] ?? null,
      skatersFor: (isHome ? stint?.homeSkaterIds : stint?.awaySkaterIds) ?? null,
      skatersAgainst: (isHome ? stint?.awaySkaterIds : stint?.homeSkaterIds) ?? null,
    });
  }
}
