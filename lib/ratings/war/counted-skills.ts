import { groups, sum } from "d3-array";
import { ratio } from "#lib/stats/ratio.ts";
import { type BoxScore, hoursIn, PHASES, type Role } from "./box-score.ts";
import type { BoxedPlayer } from "./ledger.ts";
import type { CountedSkill } from "./prior.ts";

const totalHours = (box: BoxScore, role: Role) => sum(PHASES, (phase) => hoursIn(box, phase, role));

interface Counting {
  forGoalies: boolean;
  count(box: BoxScore): number;
  exposure(box: BoxScore, role: Role): number;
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

/** The share by which a player's true rate exceeds the usual one: a normal prior, updated by his count. */
export function posteriorOf(skill: CountedSkill, { count, expected }: Tally, prior: number, spread: number) {
  const { dispersion, leeway } = COUNTINGS[skill];
  const precision = 1 / (leeway * spread) ** 2;
  const variance = 1 / (precision + expected / dispersion);
  return {
    estimate: variance * (prior * precision + (count - expected) / dispersion),
    standardError: Math.sqrt(variance),
  };
}
