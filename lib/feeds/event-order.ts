import { type EventType, type GameEvent, isAttempt } from "#lib/hockey/game.ts";
import { countRepair } from "#lib/hockey/repairs.ts";

const WHISTLES: ReadonlySet<EventType> = new Set(["stoppage", "penalty", "goal", "period_end"]);

/** Whether `event`, logged after `other`, must have happened before it. */
function precedes(event: GameEvent, other: GameEvent, late: boolean): boolean {
  if (event.period !== other.period) return event.period < other.period;
  if (event.second !== other.second) return event.second < other.second;
  if (other.type === "period_start" || event.penaltyShot) return false;
  if (event.type === "period_start") return true;
  if (other.type === "faceoff") return late && event.type !== "faceoff";
  // Left after its own whistle, a shot's previous event would give away its result.
  return isAttempt(event) && WHISTLES.has(other.type) && other.type !== event.type;
}

/** Scorers add what they missed at the end of the list so far. Otherwise the feed's order stands. */
export function inClockOrder<Row extends { event: GameEvent }>(
  rows: readonly Row[],
  repairs: Record<string, number>,
): Row[] {
  const ordered: Row[] = [];
  for (const row of rows) {
    const late = row.event.second < (ordered.at(-1)?.event.second ?? 0);
    const at = ordered.findLastIndex((other) => !precedes(row.event, other.event, late)) + 1;
    if (at === ordered.length) ordered.push(row);
    else {
      ordered.splice(at, 0, row);
      countRepair(repairs, "out_of_order");
    }
  }
  return ordered;
}
