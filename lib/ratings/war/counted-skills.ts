import { groups, least, range, sum } from "d3-array";
import type { PositionGroup } from "#lib/hockey/game.ts";
import { ratio } from "#lib/stats/ratio.ts";
import { type BoxScore, hoursIn, PHASES } from "./box-score.ts";
import type { BoxedPlayer } from "./ledger.ts";
import type { CountedSkill } from "./prior.ts";

const totalHours = (box: BoxScore, role: PositionGroup) => sum(PHASES, (phase) => hoursIn(box, phase, role));

interface Counting {
  forGoalies: boolean;
  count(box: BoxScore): number;
  exposure(box: BoxScore, role: PositionGroup): number;
  /** A count's variance by chance alone, for each one expected. A shot is a trial, so goals vary less than Poisson's. */
  dispersion: number;
  /** Widens the prior beyond the spread that forecasts best, since WAR is credit for a season as it went. */
  leeway: number;
}

const SHOTS = {
  count: ({ overall }: BoxScore) => overall.goals,
  exposure: ({ overall }: BoxScore) => overall.xg,
  dispersion: 0.87,
  leeway: 1.5,
};
/** Double minors and majors count as more than one. */
const MINORS = { forGoalies: false, exposure: totalHours, dispersion: 1.1, leeway: 1 };

export const COUNTINGS: Record<CountedSkill, Counting> = {
  finishing: { forGoalies: false, ...SHOTS },
  saving: { forGoalies: true, ...SHOTS },
  taking: { count: ({ overall }) => overall.minorsTaken, ...MINORS },
  drawing: { count: ({ overall }) => overall.minorsDrawn, ...MINORS },
};

export interface Tally {
  playerId: number;
  count: number;
  /** What an average player at the position would have had, and that for each unit of exposure. */
  expected: number;
  usual: number;
}

export function talliesOf(skill: CountedSkill, players: readonly BoxedPlayer[]): Tally[] {
  const { forGoalies, count, exposure } = COUNTINGS[skill];
  const counted = players.filter(({ role }) => (role === "G") === forGoalies);
  return groups(counted, ({ role }) => role).flatMap(([role, peers]) => {
    const usual = ratio(
      sum(peers, ({ box }) => count(box)),
      sum(peers, ({ box }) => exposure(box, role)),
    );
    return peers.map(({ playerId, box }) => ({
      playerId,
      count: count(box),
      expected: usual * exposure(box, role),
      usual,
    }));
  });
}

/** A tally, with the share by which it was expected to exceed the usual rate. */
export type Case = Tally & { prior: number };

/** Twice the negative log likelihood of the counts, if true skills lie `spread` around their priors. */
export function devianceOf(skill: CountedSkill, cases: readonly Case[], spread: number): number {
  return sum(cases, ({ count, expected, prior }) => {
    if (expected <= 0) return 0;
    const variance = COUNTINGS[skill].dispersion / expected + spread ** 2;
    return (count / expected - 1 - prior) ** 2 / variance + Math.log(variance);
  });
}

/** The logs of the factors by which a season may widen a prior, and how far it is expected to. */
const WIDENINGS = range(0, 1, 0.02);
const WIDENING_DOUBT = 0.3;

/** The usual spread with its leeway, or more in a league whose players plainly differ by more. */
export function spreadAmong(skill: CountedSkill, cases: readonly Case[], usual: number): number {
  const widened = (log: number) => COUNTINGS[skill].leeway * usual * Math.exp(log);
  const cost = (log: number) => devianceOf(skill, cases, widened(log)) + (log / WIDENING_DOUBT) ** 2;
  return widened(least(WIDENINGS, cost) ?? 0);
}

/** The share by which a player's true rate exceeds the usual one: a normal prior, updated by his count. */
export function posteriorOf(skill: CountedSkill, { count, expected, prior }: Case, spread: number) {
  const { dispersion } = COUNTINGS[skill];
  const variance = 1 / (1 / spread ** 2 + expected / dispersion);
  return {
    estimate: variance * (prior / spread ** 2 + (count - expected) / dispersion),
    standardError: Math.sqrt(variance),
  };
}
