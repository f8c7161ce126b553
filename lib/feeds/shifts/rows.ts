// A chart's rows as shifts, each mended from its own fields.
import { group } from "d3-array";
import { type Game, PERIOD_SECONDS, periodStart, type Shift } from "#lib/hockey/game.ts";
import { countRepair } from "#lib/hockey/repairs.ts";

/** One row of a chart, whatever it came from. Times are seconds into the period, NaN if unreadable. */
export interface ShiftRow {
  gameId: number;
  teamId: number | null;
  playerId: number;
  period: number;
  start: number;
  end: number;
  duration: number;
}

/** A time that nothing gives is left NaN. */
function timesOf({ start, end, duration }: ShiftRow, periodLength: number): [start: number, end: number] {
  if (Number.isNaN(start)) return [end - duration, end];
  const isLost = !(end >= start) || (end === start && duration > 0);
  const isStuck = end >= periodLength && duration > 0 && start + duration < periodLength;
  return [start, isLost || isStuck ? start + duration : end];
}

/** A blank or stuck time reaches as far as the player's other shifts allow. The head count trims it later. */
function bound(shift: Shift, own: readonly Shift[], from: number, to: number): void {
  if (Number.isNaN(shift.start)) {
    shift.start = Math.max(from, ...own.map(({ end }) => end).filter((end) => end < shift.end));
  } else {
    shift.end = Math.min(to, ...own.map(({ start }) => start).filter((start) => start > shift.start));
  }
}

export function readShifts(game: Game, rows: readonly ShiftRow[], repairs: Game["repairs"]): Shift[] {
  const teamOf = new Map(game.roster.map((spot) => [spot.playerId, game[spot.side].id]));
  const read = rows.flatMap((row) => {
    const teamId = teamOf.get(row.playerId);
    if (row.gameId !== game.id || teamId === undefined || teamId !== (row.teamId ?? teamId)) {
      countRepair(repairs, "foreign_shift");
      return [];
    }
    const from = periodStart(row.period);
    const to = Math.min(from + PERIOD_SECONDS, game.seconds);
    const [start, end] = timesOf(row, to - from);
    const shift = { playerId: row.playerId, start: from + Math.max(0, start), end: Math.min(from + end, to) };
    return { shift, from, to, mended: start !== row.start || end !== row.end };
  });
  const shiftsOfPlayer = group(
    read.map(({ shift }) => shift),
    (shift) => shift.playerId,
  );

  return read.flatMap(({ shift, from, to, mended }) => {
    const own = shiftsOfPlayer.get(shift.playerId) ?? [];
    const isStuck = shift.end === to && own.some(({ start }) => shift.start < start && start < to);
    if (isStuck || Number.isNaN(shift.start + shift.end)) bound(shift, own, from, to);
    const isReal = shift.start >= 0 && shift.end > shift.start;
    if (!isReal) countRepair(repairs, "empty_shift");
    else if (mended || isStuck) countRepair(repairs, "shift_time");
    return isReal ? shift : [];
  });
}

/** Sorts by player, and drops shifts that repairs have left with no length. */
export function mergeOverlaps(shifts: readonly Shift[], repairs: Game["repairs"]): Shift[] {
  const merged: Shift[] = [];
  for (const shift of shifts.toSorted((a, b) => a.playerId - b.playerId || a.start - b.start)) {
    if (shift.end <= shift.start) continue;
    const last = merged[merged.length - 1];
    if (last?.playerId === shift.playerId && shift.start < last.end) {
      last.end = Math.max(last.end, shift.end);
      countRepair(repairs, "duplicate_shift");
    } else merged.push(shift);
  }
  return merged;
}
