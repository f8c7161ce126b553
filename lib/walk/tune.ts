import { sum } from "d3-array";
import type { League } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import { logLoss } from "#lib/stats/log-loss.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { publishedModel } from "#lib/xg/published.ts";
import { isModelled, rowsWhere } from "#lib/xg/shot-columns.ts";
import { fitterOf } from "./fitter.ts";
import type { Release } from "./release.ts";
import { KNOBS } from "./tuning-knobs.ts";
import { type ShotDay, walkShots } from "./walk-shots.ts";

/** The search reads only the latest seasons before its cut-off: they are most like those to come. */
export const TUNING_SEASONS = 4;
/** Shots walked over all trials. It bounds the time without a clock, so that a search can be repeated. */
const SHOT_BUDGET = 4_000_000;
const MOST_TRIALS = 40;
const STEP = 2;

export interface Tuning {
  league: League;
  /** Where the search starts. */
  release: Release;
  /** In order of play. */
  days: readonly ShotDay[];
  /** This season and later ones are never read. */
  before: Season;
  /** The most to make, after the walk that measures the starting point. */
  trials?: number;
  onTrial?: (trial: Trial) => Promise<void>;
}

export interface Trial {
  knob: string;
  factor: number;
  /** Log loss saved against the best settings so far, and its standard error over games. */
  gain: number;
  standardError: number;
  kept: boolean;
}

export interface Tuned {
  /** The starting release with the changes that were kept. Its name is unchanged. */
  release: Release;
  seasons: Season[];
  /** Shots that were scored out of sample, and their log loss before and after. */
  shots: number;
  startingLoss: number;
  tunedLoss: number;
  trials: Trial[];
}

interface GameLoss {
  shots: number;
  loss: number;
}

/** The days that a search reads, and how many trials it can afford on them. */
export function planTuning({ days, before }: Pick<Tuning, "days" | "before">) {
  const earlier = days.filter((day) => day.season < before);
  const seasons = [...new Set(earlier.map((day) => day.season))].slice(-TUNING_SEASONS);
  const used = earlier.filter((day) => day.season >= seasons[0]);
  const shots = sum(used.flatMap((day) => day.games.map((game) => game.shots.length)));
  return { days: used, seasons, trials: Math.min(MOST_TRIALS, Math.floor(SHOT_BUDGET / shots)) };
}

/** Each game's log loss under a fit on earlier games alone: the folds are the walk's segments. */
async function gameLosses(league: League, release: Release, days: readonly ShotDay[]): Promise<GameLoss[]> {
  const fitter = fitterOf(publishedModel(release.model));
  const losses: GameLoss[] = [];
  for await (const day of walkShots({ league, release, fitter, talent: true, days })) {
    if (day.segment.origin === "bootstrap") continue;
    for (const { shots, terms, offsets } of day.games) {
      const rows = rowsWhere(shots, (row) => isModelled(shots, row));
      if (rows.length === 0) continue;
      const probabilities = rows.map((row) => sigmoid(terms.baseLogit[row] + offsets[row]));
      const goals = rows.map((row) => shots.goal[row]);
      losses.push({ shots: rows.length, loss: rows.length * logLoss(probabilities, goals) });
    }
  }
  return losses;
}

function compare(best: GameLoss[], tried: GameLoss[], shots: number) {
  const saved = best.map((game, index) => game.loss - tried[index].loss);
  const mean = sum(saved) / saved.length;
  const standardError = Math.sqrt(sum(saved.map((game) => (game - mean) ** 2))) / shots;
  return { gain: sum(saved) / shots, standardError };
}

/**
 * Doubles or halves one setting at a time, and keeps a change only when it saves more log loss than its own
 * standard error. Null when the seasons before the cut-off hold no game past the bootstrap.
 */
export async function tuneRelease(tuning: Tuning): Promise<Tuned | null> {
  const plan = planTuning(tuning);
  const { league, trials: mostTrials = plan.trials } = tuning;
  let { release } = tuning;
  let best = await gameLosses(league, release, plan.days);
  if (best.length === 0) return null;
  const shots = sum(best.map((game) => game.shots));
  const meanLoss = () => sum(best.map((game) => game.loss)) / shots;
  const startingLoss = meanLoss();

  const trials: Trial[] = [];
  async function tryTurning(knob: (typeof KNOBS)[number], factor: number): Promise<boolean> {
    const candidate = structuredClone(release);
    knob.turn(candidate, factor);
    if (trials.length >= mostTrials || JSON.stringify(candidate) === JSON.stringify(release)) return false;
    const losses = await gameLosses(league, candidate, plan.days);
    const { gain, standardError } = compare(best, losses, shots);
    const trial = { knob: knob.name, factor, gain, standardError, kept: gain > standardError };
    trials.push(trial);
    await tuning.onTrial?.(trial);
    if (trial.kept) [release, best] = [candidate, losses];
    return trial.kept;
  }

  for (const knob of KNOBS) {
    for (const factor of [STEP, 1 / STEP]) {
      let steps = 0;
      while (await tryTurning(knob, factor)) steps++;
      if (steps > 0) break;
    }
  }
  return { release, seasons: plan.seasons, shots, startingLoss, tunedLoss: meanLoss(), trials };
}
