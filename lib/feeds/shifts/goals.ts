// Who was on for a goal is what its own row says. These move the ends of skaters' shifts, in place.
import { type Game, type GameEvent, periodStart, type Shift, SIDES } from "#lib/hockey/game.ts";
import { shiftsOf } from "#lib/hockey/head-counts.ts";
import { countRepair } from "#lib/hockey/repairs.ts";
import { secondOfPlay } from "#lib/hockey/witnesses.ts";

/** How far ahead of a goal a chart may put the changes that followed it. */
const ROLLOVER_SECONDS = 5;

function goalsInPlay({ events }: Game): GameEvent[] {
  return events.filter(
    (goal) => goal.type === "goal" && !goal.penaltyShot && secondOfPlay(goal) < goal.second,
  );
}

const isOnFor = (goal: GameEvent, { start, end }: Shift) => start < goal.second && goal.second <= end;

/** Where the scorer, or anyone listed, left just before a goal, every change since then came after it. */
export function undoRollovers(game: Game): void {
  for (const goal of goalsInPlay(game)) {
    const earliest = Math.max(goal.second - ROLLOVER_SECONDS, periodStart(goal.period) + 1);
    const departures = (game.onIceForGoals?.[goal.id] ?? [goal.playerId]).flatMap((id) => {
      const own = game.shifts.filter(({ playerId }) => playerId === id);
      if (own.some((shift) => isOnFor(goal, shift))) return [];
      return own.flatMap(({ end }) => (earliest <= end && end < goal.second ? end : []));
    });
    if (departures.length === 0) continue;
    const early = (second: number) => Math.min(...departures) <= second && second < goal.second;
    for (const shift of game.shifts) {
      if (early(shift.start)) shift.start = goal.second;
      if (early(shift.end)) shift.end = goal.second;
    }
    countRepair(game.repairs, "rolled_over");
  }
}

/** Puts on, for a goal's last second, whoever it lists. A side listed in full loses everyone else. */
export function heedGoalLists(game: Game): void {
  for (const goal of goalsInPlay(game)) {
    const listed = game.onIceForGoals?.[goal.id];
    if (!listed) continue;
    for (const side of SIDES) {
      const ours = game.roster.flatMap(({ playerId, position, side: own }) =>
        own === side && position !== "G" && listed.includes(playerId) ? playerId : [],
      );
      const on = shiftsOf(game, side, "skater").filter((shift) => isOnFor(goal, shift));
      const missing = ours.filter((id) => !on.some(({ playerId }) => playerId === id));
      const inFull = ours.length >= goal[`${side}Skaters`];
      const unlisted = inFull ? on.filter(({ playerId }) => !ours.includes(playerId)) : [];
      const start = goal.second - 1;
      for (const shift of unlisted) {
        game.shifts.push({ ...shift, start: goal.second });
        shift.end = start;
      }
      for (const playerId of missing) game.shifts.push({ playerId, start, end: goal.second });
      if (missing.length + unlisted.length > 0) countRepair(game.repairs, "goal_list");
    }
  }
}
