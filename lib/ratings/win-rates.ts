import type { Game } from "#lib/hockey/game.ts";
import { homeWon, REGULATION_SECONDS } from "#lib/hockey/game.ts";
import { clamp } from "#lib/stats/clamp.ts";
import { type GameState, statesOf } from "./game-state.ts";

/** How often each thing happened in earlier games, and in how many seconds (or tries) it could have. */
export type WinCounts = Record<string, [events: number, exposure: number]>;

/** Where each band of the clock ends. They narrow toward the end, when play changes fastest. */
export const BAND_ENDS = [2400, 3000, 3240, 3360, 3420, 3450, 3480, 3510, 3540, 3570, REGULATION_SECONDS];
const PHASE_OF_BAND = [0, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3];

/** Before any game is seen, round figures per hour stand in. They count for this many events. */
const PRIOR_EVENTS = 10;
const PRIOR_OVERTIMES = 300;
const PRIOR_HOME_GOALS = 600;

/** A thing that can change the state. Its rate leans on the broader `kind` until its own cell fills. */
interface Hazard {
  kind: string;
  cell: string;
  priorPerHour: number;
}

function goal({ lead, edge, pulled }: GameState, band: number, side: number): Hazard {
  const atEmptyNet = pulled && lead * side > 0;
  const kind = `goal ${edge * side} ${atEmptyNet ? "empty net" : pulled ? "extra attacker" : "goalies in"}`;
  const priorPerHour = atEmptyNet ? 18 : pulled ? 7 : [1, 2.6, 7][edge * side + 1];
  return { kind, cell: `${PHASE_OF_BAND[band]} ${clamp(lead * side, -2, 2)}`, priorPerHour };
}

function powerPlay({ lead }: GameState, band: number, side: number): Hazard {
  return { kind: "power play", cell: `${PHASE_OF_BAND[band]} ${Math.sign(lead * side)}`, priorPerHour: 3.5 };
}

function netChange({ lead, pulled }: GameState, band: number): Hazard {
  if (pulled) return { kind: "goalie returns", cell: "", priorPerHour: 10 };
  const deficit = Math.min(4, Math.abs(lead));
  const chasing = deficit <= 2 && BAND_ENDS[band] > REGULATION_SECONDS - 120;
  return { kind: `pull ${deficit} ${band}`, cell: "", priorPerHour: chasing ? 80 : 1 };
}

const EVEN_AGAIN: Hazard = { kind: "even again", cell: "", priorPerHour: 28 };

function count(counts: WinCounts, key: string, events: number, exposure: number): void {
  counts[key] ??= [0, 0];
  counts[key][0] += events;
  counts[key][1] += exposure;
}

/** Counts time spent in `state` within one band, and what `next` shows to have ended it. */
function countSeconds(
  counts: WinCounts,
  state: GameState,
  next: GameState,
  band: number,
  seconds: number,
): void {
  const add = ({ kind, cell }: Hazard, happened: boolean) => {
    count(counts, kind, Number(happened), seconds);
    if (cell) count(counts, `${kind}: ${cell}`, Number(happened), seconds);
  };
  const scorer = Math.sign(next.lead - state.lead);
  for (const side of [1, -1]) {
    add(goal(state, band, side), scorer === side);
    if (state.edge === 0) add(powerPlay(state, band, side), !scorer && next.edge === side);
  }
  if (state.edge !== 0) add(EVEN_AGAIN, !scorer && next.edge !== state.edge);
  if (state.lead !== 0 && band > 0) add(netChange(state, band), !scorer && next.pulled !== state.pulled);
  if (scorer) count(counts, "home goal", Number(scorer > 0), 1);
}

export function countGame(counts: WinCounts, game: Game, states = statesOf(game)): void {
  states.forEach((state, index) => {
    const next = states[index + 1] ?? { ...state, second: game.seconds };
    BAND_ENDS.forEach((bandEnd, band) => {
      const seconds = Math.min(next.second, bandEnd) - Math.max(state.second, BAND_ENDS[band - 1] ?? 0);
      if (seconds > 0) countSeconds(counts, state, next.second <= bandEnd ? next : state, band, seconds);
    });
  });
  if (game.ending !== "regulation") count(counts, "home wins overtime", Number(homeWon(game)), 1);
}

/** Chances per second of each way out of a state. */
export interface Transitions {
  homeGoal: number;
  awayGoal: number;
  homePowerPlay: number;
  awayPowerPlay: number;
  evenAgain: number;
  netChange: number;
}

function shrunk(counts: WinCounts, key: string, prior: number, priorEvents: number): number {
  const [events, exposure] = counts[key] ?? [0, 0];
  return (events + priorEvents) / (exposure + priorEvents / prior);
}

export function transitionsOf(counts: WinCounts, state: GameState, band: number): Transitions {
  const rate = ({ kind, cell, priorPerHour }: Hazard) => {
    const broad = shrunk(counts, kind, priorPerHour / 3600, PRIOR_EVENTS);
    return cell ? shrunk(counts, `${kind}: ${cell}`, broad, 3 * PRIOR_EVENTS) : broad;
  };
  const homeShare = shrunk(counts, "home goal", 0.52, PRIOR_HOME_GOALS);
  const even = state.edge === 0;
  return {
    homeGoal: 2 * homeShare * rate(goal(state, band, 1)),
    awayGoal: 2 * (1 - homeShare) * rate(goal(state, band, -1)),
    homePowerPlay: even ? rate(powerPlay(state, band, 1)) : 0,
    awayPowerPlay: even ? rate(powerPlay(state, band, -1)) : 0,
    evenAgain: even ? 0 : rate(EVEN_AGAIN),
    netChange: state.lead !== 0 && band > 0 ? rate(netChange(state, band)) : 0,
  };
}

/** The home side's chance in a game that is level after regulation. */
export function homeOvertimeShare(counts: WinCounts): number {
  return shrunk(counts, "home wins overtime", 0.5, PRIOR_OVERTIMES / 2);
}

/** The same counts with less weight, for when a season ends. */
export function fadedCounts(counts: WinCounts, keep: number): WinCounts {
  return Object.fromEntries(
    Object.entries(counts).map(([key, [events, exposure]]) => [key, [keep * events, keep * exposure]]),
  );
}
