import { facesNet, type Game, type GameEvent, PERIOD_SECONDS, type Shift, SIDES } from "#lib/hockey/game.ts";
import { headCount, playersAllowed, shiftsOf } from "#lib/hockey/head-counts.ts";
import { countRepair } from "#lib/hockey/repairs.ts";
import { stintIndexOfEvents, stintsOf } from "#lib/hockey/stints.ts";
import { GOALIE_IN, setGoalie } from "./events.ts";
import { goalieShifts } from "./shifts/goalies.ts";
import { heedGoalLists, undoRollovers } from "./shifts/goals.ts";
import { mergeOverlaps, readShifts, type ShiftRow } from "./shifts/rows.ts";
import { SkaterFit } from "./shifts/skaters.ts";

export interface ShiftChart {
  source: "recorded" | "estimated";
  rows: ShiftRow[];
}

export function joinCharts(parts: readonly ShiftChart[]): ShiftChart {
  return { source: parts[0].source, rows: parts.flatMap(({ rows }) => rows) };
}

/** Over a period, a side averages four players or more; a chart may lack one, such as the goalie. */
const FEWEST_AVERAGE_PLAYERS = 3;
/** A full chart's last shifts reach the end of the game, give or take the scorer's clock. */
const END_TOLERANCE_SECONDS = 10;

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
      if (!facesNet(event, side)) setGoalie(event, side, stints[stintOf[index]][GOALIE_IN[side]]);
    }
    return event;
  });
}

/** The events decide strength and nets, so the shifts are made to fit them. */
function fitToEvents(game: Game): void {
  // An estimate's changes are guesses, so moving one repairs no fault.
  const repairs = game.shiftSource === "estimated" ? {} : game.repairs;
  undoRollovers(game);
  const allowed = playersAllowed(game);
  game.shifts = SIDES.flatMap((side) => {
    const goalies = goalieShifts(game, side, allowed[side]);
    if (goalies.repaired > 0) countRepair(repairs, "goalie_shift", goalies.repaired);
    const skaters = shiftsOf(game, side, "skater");
    const skatersAllowed = headCount(goalies.shifts, game.seconds).map(
      (inNet, at) => allowed[side][at] - inNet,
    );
    new SkaterFit(game, skaters, skatersAllowed).run(repairs);
    return [...goalies.shifts, ...skaters];
  });
  heedGoalLists(game);
  game.shifts = mergeOverlaps(game.shifts, repairs);
}

/** The game with a chart's shifts, repaired. An empty or incomplete chart leaves it with none. */
export function withShifts(game: Game, chart: ShiftChart): Game {
  if (chart.rows.length === 0) return game;
  const repairs = { ...game.repairs };
  const shifts = mergeOverlaps(readShifts(game, chart.rows, repairs), repairs);
  if (!coversGame(game, shifts)) return { ...game, repairs: { ...game.repairs, incomplete_shifts: 1 } };
  const shifted = { ...game, shiftSource: chart.source, shifts, repairs };
  fitToEvents(shifted);
  return repairs.shuffled_codes ? { ...shifted, events: withExtraAttackers(shifted) } : shifted;
}
