import { median, sum } from "d3-array";
import { clamp } from "#lib/stats/clamp.ts";
import { kuderRichardson21 } from "#lib/stats/kuder-richardson.ts";
import { logit, sigmoid } from "#lib/stats/sigmoid.ts";
import type { BlockName } from "../logistic/blocks.ts";
import { type LogisticArtifact, logisticModel } from "../logistic/model.ts";
import type { ModelSettings } from "../settings.ts";
import type { ShotModel } from "../shot-model.ts";
import type { Shots } from "../shots.ts";

/** A plain regression, as the method's authors had: no splines and no interactions by strength or type. */
const BASE_BLOCKS: readonly BlockName[] = [
  "geometry",
  "strength",
  "shotType",
  "priorEvent",
  "hands",
  "gameState",
];
const HIGHEST_XG = 0.95;
/** The shots at which the method's authors found 5v5 shooting half skill: used where K-R 21 has too little. */
export const PUBLISHED_REGRESSION = { forwards: 375, defence: 275 };
const LEAST_SHOOTERS = 30;
const LEAST_TRIALS = 20;
/** Stands for "no skill found", which would be an infinite regression. */
export const MOST_REGRESSION = 10_000;

export interface PositionPrior {
  /** Goals per 5v5 shot on goal. */
  leagueRate: number;
  /** League-average shots added to every player's own. */
  regressionShots: number;
}

export interface ShooterMultipliers {
  /** The seasons that they were counted in. */
  seasons: number[];
  forwards: PositionPrior;
  defence: PositionPrior;
  /** By player's id; 1 where absent. */
  byShooter: Record<number, number>;
}

export interface MultiplierArtifact {
  /** The season that `multipliers` serve. */
  season: number;
  logistic: LogisticArtifact;
  multipliers: ShooterMultipliers;
}

/** A logistic regression's value times the shooter's regressed shooting percentage over the league's. */
export function shotMultiplierModel(settings: ModelSettings): ShotModel<MultiplierArtifact> {
  const base = logisticModel(settings.logistic, BASE_BLOCKS);
  return {
    fit(shots, offsets, context) {
      const { previous, season } = context;
      return {
        season,
        logistic: base.fit(shots, offsets, { ...context, previous: previous?.logistic ?? null }),
        multipliers: previous?.season === season ? previous.multipliers : shooterMultipliers(shots, season),
      };
    },
    score: ({ logistic, multipliers }, shots) =>
      base.score(logistic, shots).map((baseLogit, row) => {
        const multiplier = multipliers.byShooter[shots.shooterId[row]] ?? 1;
        return logit(Math.min(sigmoid(baseLogit) * multiplier, HIGHEST_XG));
      }),
  };
}

/** From 5v5 shots on goal in the last two seasons before `season` that there are shots of. */
export function shooterMultipliers(shots: Shots, season: number): ShooterMultipliers {
  const seasons = [...new Set(shots.season)].filter((other) => other < season).slice(-2);
  const outcomes = new Map<number, { isDefence: number; goals: number[] }>();
  for (let row = 0; row < shots.length; row++) {
    const isFiveOnFive =
      shots.ownSkaters[row] === 5 && shots.opposingSkaters[row] === 5 && !shots.ownNetEmpty[row];
    const id = shots.shooterId[row];
    if (!isFiveOnFive || !shots.onGoal[row] || id === 0 || !seasons.includes(shots.season[row])) continue;
    const shooter = outcomes.get(id) ?? { isDefence: shots.shooterIsDefence[row], goals: [] };
    shooter.goals.push(shots.goal[row]);
    outcomes.set(id, shooter);
  }

  const byShooter: Record<number, number> = {};
  const [forwards, defence] = [PUBLISHED_REGRESSION.forwards, PUBLISHED_REGRESSION.defence].map(
    (published, isDefence) => {
      const shooters = [...outcomes].filter(([, shooter]) => shooter.isDefence === isDefence);
      const records = shooters.map(([, shooter]) => shooter.goals);
      const all = records.flat();
      const leagueRate = sum(all) / Math.max(1, all.length);
      const regressionShots = stabilisingShots(records) ?? published;
      for (const [id, { goals }] of leagueRate > 0 ? shooters : []) {
        byShooter[id] =
          (sum(goals) + regressionShots * leagueRate) / (goals.length + regressionShots) / leagueRate;
      }
      return { leagueRate, regressionShots };
    },
  );
  return { seasons, forwards, defence, byShooter };
}

/**
 * The number of shots at which reliability reaches one half: K-R 21 on the busier half of the shooters,
 * cut to one length, then stretched by Spearman and Brown's formula. Null with too little to go on.
 */
export function stabilisingShots(records: readonly number[][]): number | null {
  const trials = Math.ceil(median(records, (record) => record.length) ?? 0);
  const goals = records
    .filter((record) => record.length >= trials)
    .map((record) => sum(record.slice(-trials)));
  if (trials < LEAST_TRIALS || goals.length < LEAST_SHOOTERS) return null;
  const reliability = kuderRichardson21(goals, trials);
  if (!(reliability > 0)) return MOST_REGRESSION;
  return clamp(Math.round((trials * (1 - reliability)) / reliability), 1, MOST_REGRESSION);
}
