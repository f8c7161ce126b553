import {
  type Game,
  type GameEvent,
  isUnblockedAttempt,
  PERIOD_SECONDS,
  type Shift,
  SIDES,
} from "#lib/hockey/game.ts";
import { countRepair } from "#lib/hockey/repairs.ts";
import { stintIndexOfEvents, stintsOf } from "#lib/hockey/stints.ts";
import { GOALIE_IN, setGoalie } from "./events.ts";
import { periodStart } from "./fields.ts";

/** One row of a chart, whatever it came from. Times are seconds into the period, NaN if unreadable. */
export interface ShiftRow {
  gameId: number;
  teamId: number;
  playerId: number;
  period: number;
  start: number;
  end: number;
}

export interface ShiftChart {
  source: "recorded" | "estimated";
  rows: ShiftRow[];
}

/** Over a period, a side averages four players or more; a chart may lack one, such as the goalie. */
const FEWEST_AVERAGE_PLAYERS = 3;
/** A full chart's last shifts reach the end of the game, give or take the scorer's clock. */
const END_TOLERANCE_SECONDS = 10;

function ownShifts(game: Game, rows: readonly ShiftRow[], repairs: Game["repairs"]): Shift[] {
  const teamOf = new Map(game.roster.map((spot) => [spot.playerId, game[spot.side].id]));
  const shifts: Shift[] = [];
  for (const row of rows) {
    const start = periodStart(row.period) + row.start;
    const end = Math.min(periodStart(row.period) + row.end, game.seconds);
    if (row.gameId !== game.id || teamOf.get(row.playerId) !== row.teamId) {
      countRepair(repairs, "foreign_shift");
    } else if (start >= 0 && end > start) shifts.push({ playerId: row.playerId, start, end });
    else countRepair(repairs, "empty_shift");
  }
  return shifts;
}

function mergeOverlaps(shifts: Shift[], repairs: Game["repairs"]): Shift[] {
  const merged: Shift[] = [];
  for (const shift of shifts.sort((a, b) => a.playerId - b.playerId || a.start - b.start)) {
    const last = merged[merged.length - 1];
    if (last?.playerId === shift.playerId && shift.start < last.end) {
      last.end = Math.max(last.end, shift.end);
      countRepair(repairs, "duplicate_shift");
    } else merged.push(shift);
  }
  return merged;
}

function coversGame(game: Game, shifts: readonly Shift[]): boolean {
  return SIDES.every((side) => {
    const players = new Set(game.roster.filter((spot) => spot.side === side).map((spot) => spot.playerId));
    const played = new Array<number>(Math.ceil(game.seconds / PERIOD_SECONDS)).fill(0);
    let lastEnd = 0;
    for (const { playerId, start, end } of shifts) {
      if (!players.has(playerId)) continue;
      const period = Math.floor(start / PERIOD_SECONDS);
      played[period] = (played[period] ?? 0) + end - start;
      lastEnd = Math.max(lastEnd, end);
    }
    const needed = (period: number) =>
      FEWEST_AVERAGE_PLAYERS *
      (Math.min(PERIOD_SECONDS, game.seconds - period * PERIOD_SECONDS) - END_TOLERANCE_SECONDS);
    return (
      lastEnd >= game.seconds - END_TOLERANCE_SECONDS &&
      played.every((seconds, period) => seconds >= needed(period))
    );
  });
}

/** Penalties cannot tell when a goalie was pulled, but shifts can. An attempt knows the net it was aimed at. */
function withExtraAttackers(game: Game): GameEvent[] {
  const { stints } = stintsOf(game);
  const stintOf = stintIndexOfEvents(game, stints);
  return game.events.map((original, index) => {
    const event = { ...original };
    for (const side of stintOf[index] < 0 || event.penaltyShot ? [] : SIDES) {
      const isTarget = isUnblockedAttempt(event) && event.side !== side;
      if (!isTarget) setGoalie(event, side, stints[stintOf[index]][GOALIE_IN[side]]);
    }
    return event;
  });
}

/** The game with a chart's shifts, cleaned. An empty or incomplete chart leaves it with none. */
export function withShifts(game: Game, chart: ShiftChart): Game {
  if (chart.rows.length === 0) return game;
  const repairs = { ...game.repairs };
  const shifts = mergeOverlaps(ownShifts(game, chart.rows, repairs), repairs);
  if (!coversGame(game, shifts)) return { ...game, repairs: { ...game.repairs, incomplete_shifts: 1 } };
  const shifted = { ...game, shiftSource: chart.source, shifts, repairs };
  return repairs.shuffled_codes ? { ...shifted, events: withExtraAttackers(shifted) } : shifted;
}
