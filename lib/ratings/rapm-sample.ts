import type { Game, Side } from "#lib/hockey/game.ts";
import type { Situation } from "#lib/hockey/strength.ts";
import { clamp } from "#lib/stats/clamp.ts";
import { type NormalEquations, NormalEquationsSum } from "#lib/stats/normal-equations.ts";
import { recordFrom } from "#lib/stats/record-from.ts";
import { KNOTS, knotsAround } from "./impact-map.ts";
import type { Attack, Substint } from "./substints.ts";

/** What is held equal, from the attacking side's view. The first columns of every regression. */
export const RAPM_CONTROLS = {
  intercept: "Baseline",
  home: "At home",
  down3: "Behind by three or more",
  down2: "Behind by two",
  down1: "Behind by one",
  up1: "Ahead by one",
  up2: "Ahead by two",
  up3: "Ahead by three or more",
  offensive: "After an offensive-zone faceoff",
  neutral: "After a neutral-zone faceoff",
  defensive: "After a defensive-zone faceoff",
  tired: "Played yesterday",
  opponentTired: "Opponent played yesterday",
  afterPowerPlay: "Own power play just expired",
  afterPenaltyKill: "Own penalty just expired",
  againstThree: "Against three skaters",
} as const;
export type RapmControl = keyof typeof RAPM_CONTROLS;
export const CONTROL_IDS = Object.keys(RAPM_CONTROLS) as RapmControl[];
const AT = recordFrom(CONTROL_IDS, (_, index) => index);
const LEAD_AT = [AT.down3, AT.down2, AT.down1, -1, AT.up1, AT.up2, AT.up3];

export const FOLDS = 4;

/** A skater has one coefficient for his own side's chances and one for the other side's. */
export interface SkaterColumn {
  playerId: number;
  attacking: boolean;
}

/** One season of one situation, reduced to what its regression needs. */
export interface RapmSample {
  games: number;
  /** The columns that follow the controls. */
  skaters: SkaterColumn[];
  /** Whole games, dealt out in turn. */
  folds: NormalEquations[];
  /** XᵀWy for the chances around each knot of the impact maps, at `column * KNOTS + knot`. */
  knotMoments: number[];
  hours: number;
  /** Σ (a row's xG − what the average rate gives for its length)². Per hour, it is the noise variance. */
  scatter: number;
}

/** Gathers a row for each attacking side of each substint: unadjusted xG per 60, weighted by the hours it lasted. */
export class RapmSampler {
  private readonly folds = Array.from({ length: FOLDS }, () => new NormalEquationsSum());
  private readonly skaters: SkaterColumn[] = [];
  private readonly columnOf = new Map<number, number>();
  private readonly row = new Int32Array(CONTROL_IDS.length + 12);
  private readonly sums = { hours: 0, xg: 0, hours2: 0, xg2: 0, both: 0 };
  private readonly knotMoments: number[] = [];
  private games = 0;
  private size = 0;

  constructor(private readonly situation: Situation) {}

  add(game: Game, substints: Substint[], playedYesterday: Record<Side, boolean>): void {
    const fold = this.folds[this.games++ % FOLDS];
    const known = new Int32Array(2 * game.roster.length);
    const addRow = (own: Attack, opposing: Attack, hours: number, isHome: boolean) => {
      this.size = 0;
      this.put(AT.intercept);
      if (isHome) this.put(AT.home);
      if (own.lead !== 0) this.put(LEAD_AT[3 + clamp(own.lead, -3, 3)]);
      if (own.zone) this.put(AT[own.zone]);
      if (playedYesterday.home) this.put(isHome ? AT.tired : AT.opponentTired);
      if (playedYesterday.away) this.put(isHome ? AT.opponentTired : AT.tired);
      if (own.afterPowerPlay) this.put(AT.afterPowerPlay);
      if (opposing.afterPowerPlay) this.put(AT.afterPenaltyKill);
      if (opposing.count === 3) this.put(AT.againstThree);
      for (const spot of own.skaters) {
        known[2 * spot] ||= this.column(game.roster[spot].playerId, true);
        this.put(known[2 * spot]);
      }
      for (const spot of opposing.skaters) {
        known[2 * spot + 1] ||= this.column(game.roster[spot].playerId, false);
        this.put(known[2 * spot + 1]);
      }
      fold.addRow(this.row, this.size, hours, own.unadjustedXg / hours);
      this.count(own.unadjustedXg, hours);
      for (const shot of own.placed) this.place(shot);
    };
    for (const { home, away, start, end } of substints) {
      if (home.situation === this.situation) addRow(home, away, (end - start) / 3600, true);
      if (away.situation === this.situation) addRow(away, home, (end - start) / 3600, false);
    }
  }

  finish(): RapmSample {
    const { hours, xg, hours2, xg2, both } = this.sums;
    const rate = hours > 0 ? xg / hours : 0;
    return {
      games: this.games,
      skaters: this.skaters,
      folds: this.folds.map((fold) => fold.build(CONTROL_IDS.length + this.skaters.length)),
      knotMoments: this.knotMoments,
      hours,
      scatter: xg2 - 2 * rate * both + rate ** 2 * hours2,
    };
  }

  /** Keeps the row's columns ascending. */
  private put(column: number): void {
    const { row } = this;
    let at = this.size++;
    for (; at > 0 && row[at - 1] > column; at--) row[at] = row[at - 1];
    row[at] = column;
  }

  private column(playerId: number, attacking: boolean): number {
    const key = attacking ? playerId : -playerId;
    const column =
      this.columnOf.get(key) ?? CONTROL_IDS.length + this.skaters.push({ playerId, attacking }) - 1;
    this.columnOf.set(key, column);
    return column;
  }

  private place({ x, y, unadjustedXg }: Attack["placed"][number]): void {
    const { knotMoments, row } = this;
    while (knotMoments.length < (CONTROL_IDS.length + this.skaters.length) * KNOTS) knotMoments.push(0);
    for (const [knot, weight] of knotsAround(x, y)) {
      for (let at = 0; at < this.size; at++) knotMoments[row[at] * KNOTS + knot] += weight * unadjustedXg;
    }
  }

  private count(xg: number, hours: number): void {
    const { sums } = this;
    sums.hours += hours;
    sums.xg += xg;
    sums.hours2 += hours * hours;
    sums.xg2 += xg * xg;
    sums.both += xg * hours;
  }
}
