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
}

export function noPlay(): OnIce {
  return { seconds: 0, xgf: 0, xga: 0, gf: 0, ga: 0, cf: 0, ca: 0 };
}

export function addPlay(total: OnIce, play: OnIce, scale = 1): OnIce {
  total.seconds += scale * play.seconds;
  total.xgf += scale * play.xgf;
  total.xga += scale * play.xga;
  total.gf += scale * play.gf;
  total.ga += scale * play.ga;
  total.cf += scale * play.cf;
  total.ca += scale * play.ca;
  return total;
}

export function playWithout(whole: OnIce, part: OnIce): OnIce {
  return addPlay(addPlay(noPlay(), whole), part, -1);
}

export function addSubstint(total: OnIce, own: Attack, opposing: Attack, seconds: number): void {
  total.seconds += seconds;
  total.xgf += own.xg;
  total.xga += opposing.xg;
  total.gf += own.goals;
  total.ga += opposing.goals;
  total.cf += own.attempts;
  total.ca += opposing.attempts;
}
