import type { Game } from "#lib/hockey/game.ts";
import { countRepair } from "#lib/hockey/repairs.ts";
import type { ReadRow } from "./rows.ts";

/** A goal's own row may be a few seconds off its shot's, after the official time is corrected. */
const CLOCK_TOLERANCE_SECONDS = 5;

function scored({ row }: ReadRow): boolean {
  return (row.event === "shot" || row.event === "penaltyshot") && row.details.isGoal;
}

/** Whether a shot row is a second copy of a penalty shot. */
function repeatsPenaltyShot({ row, event }: ReadRow, rows: readonly ReadRow[]): boolean {
  return (
    row.event === "shot" &&
    !row.details.isGoal &&
    rows.some(
      (other) =>
        other.row.event === "penaltyshot" &&
        other.event.second === event.second &&
        other.event.playerId === event.playerId,
    )
  );
}

/** A goal is listed twice. Its own row is kept, with the place, type and goalie that any shot row has. */
export function mergeGoals(rows: readonly ReadRow[], repairs: Game["repairs"]): ReadRow[] {
  const unclaimed = new Set(rows.filter(scored));
  const claimed = new Set<ReadRow>();
  for (const { row, event: goal } of rows) {
    if (row.event !== "goal") continue;
    const gap = (shot: ReadRow) => Math.abs(shot.event.second - goal.second);
    const near = [...unclaimed]
      .filter((shot) => shot.event.side === goal.side && gap(shot) <= CLOCK_TOLERANCE_SECONDS)
      .sort((a, b) => gap(a) - gap(b));
    if (near.length === 0) countRepair(repairs, "goal_without_shot");
    for (const shot of near.filter((other) => gap(other) === gap(near[0]))) {
      const { x, y, shotType, goalieId, penaltyShot } = shot.event;
      Object.assign(goal, { shotType, goalieId }, x === null ? {} : { x, y });
      goal.penaltyShot ||= penaltyShot;
      unclaimed.delete(shot);
      claimed.add(shot);
    }
  }
  return rows.filter((row) => !claimed.has(row) && !repeatsPenaltyShot(row, rows));
}

export function onIceForGoals(rows: readonly ReadRow[]): Game["onIceForGoals"] {
  return Object.fromEntries(
    rows.flatMap(({ row, event }) => {
      if (row.event !== "goal") return [];
      const ids = [...row.details.plus_players, ...row.details.minus_players].flatMap(
        (player) => player?.id ?? [],
      );
      return ids.length > 0 ? [[event.id, ids]] : [];
    }),
  );
}
