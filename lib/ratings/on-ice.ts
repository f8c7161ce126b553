import type { Attack } from "./substints.ts";

/** What happened while some skaters were on the ice. */
export interface OnIce {
  seconds: number;
  xgf: number;
  xga: number;
  gf: number;
  ga: number;
  cf: number;
  ca: number;
  /** Σ (a substint's xG)². Chances come at random, a flurry at a time, so this is the variance of `xgf`. */
  xgfVariance: number;
  xgaVariance: number;
}

/** Stored by position. */
export const ON_ICE_FIELDS = Object.keys(noPlay()) as (keyof OnIce)[];

export function noPlay(): OnIce {
  return { seconds: 0, xgf: 0, xga: 0, gf: 0, ga: 0, cf: 0, ca: 0, xgfVariance: 0, xgaVariance: 0 };
}

export function addPlay(total: OnIce, play: OnIce, scale = 1): OnIce {
  total.seconds += scale * play.seconds;
  total.xgf += scale * play.xgf;
  total.xga += scale * play.xga;
  total.gf += scale * play.gf;
  total.ga += scale * play.ga;
  total.cf += scale * play.cf;
  total.ca += scale * play.ca;
  total.xgfVariance += scale * play.xgfVariance;
  total.xgaVariance += scale * play.xgaVariance;
  return total;
}

export function playWithout(whole: OnIce, part: OnIce): OnIce {
  return addPlay(addPlay(noPlay(), whole), part, -1);
}

/** The standard error of xGF%, taken at an even share so that a unit with one chance, at one end, is not called sure. */
export function xgShareError({ xgf, xga, xgfVariance, xgaVariance }: OnIce): number {
  return Math.sqrt(xgfVariance + xgaVariance) / (2 * (xgf + xga));
}

export function addSubstint(total: OnIce, own: Attack, opposing: Attack, seconds: number): void {
  total.seconds += seconds;
  total.xgf += own.xg;
  total.xga += opposing.xg;
  total.gf += own.goals;
  total.ga += opposing.goals;
  total.cf += own.attempts;
  total.ca += opposing.attempts;
  total.xgfVariance += own.xg ** 2;
  total.xgaVariance += opposing.xg ** 2;
}
