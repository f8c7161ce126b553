import { range } from "d3-array";
import type { Game } from "#lib/hockey/game.ts";
import { homeWon, REGULATION_SECONDS } from "#lib/hockey/game.ts";
import { clamp } from "#lib/stats/clamp.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import { afterGoal, type GameState } from "./game-state.ts";
import { BAND_ENDS, homeOvertimeShare, transitionsOf, type WinCounts } from "./win-rates.ts";

/** The home side's chance of winning, overtime and shootout included. */
export type WinModel = (state: GameState) => number;

/** A larger lead is treated as this one. */
const SAFE_LEAD = 7;
const CURVE_STEP_SECONDS = 30;

/** Every state that a second can be in, in the order of `placeOf`. */
const STATES: GameState[] = range(-SAFE_LEAD, SAFE_LEAD + 1).flatMap((lead) =>
  [-1, 0, 1].flatMap((edge) => [false, true].map((pulled) => ({ second: 0, lead, edge, pulled }))),
);

function placeOf({ lead, edge, pulled }: GameState): number {
  return 6 * (clamp(lead, -SAFE_LEAD, SAFE_LEAD) + SAFE_LEAD) + 2 * (edge + 1) + Number(pulled);
}

/** Sudden death: a power play is a race between a goal at either end and the return to even strength. */
function afterRegulation(counts: WinCounts, state: GameState): number {
  if (state.lead !== 0) return Number(state.lead > 0);
  const level = homeOvertimeShare(counts);
  if (state.edge === 0) return level;
  const { homeGoal, awayGoal, evenAgain } = transitionsOf(counts, state, 0);
  return (homeGoal + evenAgain * level) / (homeGoal + awayGoal + evenAgain);
}

function exitsOf(counts: WinCounts, state: GameState, band: number): [place: number, rate: number][] {
  const rates = transitionsOf(counts, state, band);
  return [
    [placeOf(afterGoal(state, 1)), rates.homeGoal],
    [placeOf(afterGoal(state, -1)), rates.awayGoal],
    [placeOf({ ...state, edge: 1 }), rates.homePowerPlay],
    [placeOf({ ...state, edge: -1 }), rates.awayPowerPlay],
    [placeOf({ ...state, edge: 0 }), rates.evenAgain],
    [placeOf({ ...state, pulled: !state.pulled }), rates.netChange],
  ];
}

/** Treats a game as a Markov chain with the counted rates, and solves it backward from the final horn. */
export function fitWinModel(counts: WinCounts): WinModel {
  const width = STATES.length;
  const table = new Float64Array((REGULATION_SECONDS + 1) * width);
  table.set(
    STATES.map((state) => afterRegulation(counts, state)),
    REGULATION_SECONDS * width,
  );
  for (let band = BAND_ENDS.length - 1; band >= 0; band--) {
    const exits = STATES.flatMap((state, from) =>
      exitsOf(counts, state, band).flatMap(([to, rate]) => (rate > 0 ? [{ from, to, rate }] : [])),
    );
    for (let second = BAND_ENDS[band] - 1; second >= (BAND_ENDS[band - 1] ?? 0); second--) {
      const now = second * width;
      const next = now + width;
      table.copyWithin(now, next, next + width);
      for (const { from, to, rate } of exits)
        table[now + from] += rate * (table[next + to] - table[next + from]);
    }
  }
  return (state) => table[Math.min(Math.floor(state.second), REGULATION_SECONDS) * width + placeOf(state)];
}

/** How much a goal now would add to the scorer's chance of winning; `scorer` is 1 at home, −1 away. */
export function goalSwing(model: WinModel, state: GameState, scorer: number): number {
  return scorer * (model(afterGoal(state, scorer)) - model(state));
}

export type WinCurve = [second: number, homeWin: number][];

const pointAt = (model: WinModel, state: GameState): WinCurve[number] => [
  state.second,
  roundTo(model(state), 3),
];

export interface LeadCurve {
  lead: number;
  curve: WinCurve;
}

/** The home side's chance through regulation at each common lead, with even strength and both goalies in. */
export function winByLead(model: WinModel): LeadCurve[] {
  return range(3, -4, -1).map((lead) => ({
    lead,
    curve: range(0, REGULATION_SECONDS + 1, 60).map((second) =>
      pointAt(model, { second, lead, edge: 0, pulled: false }),
    ),
  }));
}

/** The model's path through a game's first `seconds`, with a point on each side of every jump. */
export function winCurveSoFar(model: WinModel, seconds: number, states: GameState[]): WinCurve {
  return states.flatMap((state, index) => {
    const end = states[index + 1]?.second ?? seconds;
    return [...range(state.second, end, CURVE_STEP_SECONDS), end].map((second) =>
      pointAt(model, { ...state, second }),
    );
  });
}

/** The path through a whole game, ending at the result. */
export function winCurve(model: WinModel, game: Game, states: GameState[]): WinCurve {
  return [...winCurveSoFar(model, game.seconds, states), [game.seconds, Number(homeWon(game))]];
}
