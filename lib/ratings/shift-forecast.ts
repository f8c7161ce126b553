import { range, sum } from "d3-array";
import { clamp } from "#lib/stats/clamp.ts";
import type { Attack, Zone } from "./substints.ts";

/** What earlier games say about shifts. Plain JSON, carried from one season to the next. */
export interface ShiftHistory {
  /** Seconds, xG for and xG against, three numbers to a cell. */
  cells: number[];
  /** Seconds by quality: a histogram of teammates and one of opponents, for each strength. */
  qualities: number[];
  /** By player id, a running mean of ice time over the mean of teammates at the position. */
  usage: Record<number, number>;
}

/** Even at five, four and three a side; one or two skaters up or down; own or opposing net empty. */
const STRENGTH_COUNT = 9;
export const SHIFT_STARTS: readonly (Zone | null)[] = [null, "offensive", "neutral", "defensive"];
const SCORES = 3;
const TERCILES = 3;
const CELLS_PER_STRENGTH = SHIFT_STARTS.length * SCORES * TERCILES * TERCILES;
const QUALITY_BINS = 200;
const HIGHEST_QUALITY = 2;
/** A cell leans on its strength's rates as if it had this much play at them. */
const PRIOR_SECONDS = 20 * 3600;

export function noShiftHistory(): ShiftHistory {
  return {
    cells: Array(3 * STRENGTH_COUNT * CELLS_PER_STRENGTH).fill(0),
    qualities: Array(2 * STRENGTH_COUNT * QUALITY_BINS).fill(0),
    usage: {},
  };
}

export function fadedHistory({ cells, qualities, usage }: ShiftHistory, keep: number): ShiftHistory {
  return {
    cells: cells.map((value) => keep * value),
    qualities: qualities.map((value) => keep * value),
    usage: { ...usage },
  };
}

export function strengthIndex(own: Attack, opposing: Attack, ownGoalieIn: boolean): number {
  if (own.situation === "en") return ownGoalieIn ? 7 : 8;
  const edge = clamp(own.count - opposing.count, -2, 2);
  return edge === 0 ? Math.max(0, 5 - own.count) : edge > 0 ? 2 + edge : 4 - edge;
}

/** Where a mean usage sits in `ShiftHistory.qualities`. */
export function qualityBin(strength: number, ofOpponents: boolean, quality: number): number {
  const bin = Math.min(QUALITY_BINS - 1, Math.floor((quality / HIGHEST_QUALITY) * QUALITY_BINS));
  return (2 * strength + Number(ofOpponents)) * QUALITY_BINS + bin;
}

/** The history as it stood one morning, ready to look up. */
export class ShiftForecast {
  /** xG per second, by cell. */
  readonly xgf = new Float64Array(STRENGTH_COUNT * CELLS_PER_STRENGTH);
  readonly xga = new Float64Array(STRENGTH_COUNT * CELLS_PER_STRENGTH);
  private readonly tercileOf: Uint8Array;

  constructor({ cells, qualities }: ShiftHistory) {
    for (let first = 0; first < this.xgf.length; first += CELLS_PER_STRENGTH) {
      const own = range(first, first + CELLS_PER_STRENGTH);
      const [seconds, xgf, xga] = range(3).map((field) => sum(own, (cell) => cells[3 * cell + field]));
      const priorShare = seconds > 0 ? PRIOR_SECONDS / seconds : 0;
      for (const cell of own) {
        this.xgf[cell] = (cells[3 * cell + 1] + priorShare * xgf) / (cells[3 * cell] + PRIOR_SECONDS);
        this.xga[cell] = (cells[3 * cell + 2] + priorShare * xga) / (cells[3 * cell] + PRIOR_SECONDS);
      }
    }
    this.tercileOf = new Uint8Array(qualities.length);
    for (let first = 0; first < qualities.length; first += QUALITY_BINS) {
      const total = sum(qualities.slice(first, first + QUALITY_BINS));
      for (let bin = first, below = 0; bin < first + QUALITY_BINS; below += qualities[bin++]) {
        const share = total > 0 ? (below + qualities[bin] / 2) / total : 0.5;
        this.tercileOf[bin] = Math.min(TERCILES - 1, Math.floor(TERCILES * share));
      }
    }
  }

  /** `start` indexes `SHIFT_STARTS`; the last two are from `qualityBin`. */
  cellOf(strength: number, start: number, lead: number, teammates: number, opponents: number): number {
    const context = (strength * SHIFT_STARTS.length + start) * SCORES + Math.sign(lead) + 1;
    return (context * TERCILES + this.tercileOf[teammates]) * TERCILES + this.tercileOf[opponents];
  }
}

/** The history's 5v5 net xG per 60 at each level of one factor, whatever the others. */
export interface FactorEffect {
  factor: string;
  level: string;
  netPer60: number;
}

/** In the order of a cell's digits, the last first. */
const FACTORS = {
  Opponents: ["Weakest third", "Middle third", "Strongest third"],
  Teammates: ["Weakest third", "Middle third", "Strongest third"],
  Score: ["Behind", "Tied", "Ahead"],
  Start: ["On the fly", "Offensive zone", "Neutral zone", "Defensive zone"],
};

export function factorEffects({ cells }: ShiftHistory): FactorEffect[] {
  let stride = 1;
  return Object.entries(FACTORS).flatMap(([factor, levels]) => {
    const effects = levels.flatMap((level, digit) => {
      const own = range(CELLS_PER_STRENGTH).filter(
        (cell) => Math.floor(cell / stride) % levels.length === digit,
      );
      const seconds = sum(own, (cell) => cells[3 * cell]);
      const net = sum(own, (cell) => cells[3 * cell + 1] - cells[3 * cell + 2]);
      return seconds > 0 ? { factor, level, netPer60: (3600 * net) / seconds } : [];
    });
    stride *= levels.length;
    return effects;
  });
}
