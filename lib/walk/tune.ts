import { deviation, sum } from "d3-array";
import { type ReplayDay, replayFilter } from "#lib/ekf/replay.ts";
import { startFilter } from "#lib/ekf/state.ts";
import { offsetsOf } from "#lib/ekf/variants.ts";
import type { League } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { publishedModel } from "#lib/xg/published.ts";
import { isModelled } from "#lib/xg/shot-columns.ts";
import { fitterOf } from "./fitter.ts";
import type { Release } from "./release.ts";
import { type Direction, FILTER_KNOBS, type Knob, MODEL_KNOBS } from "./tuning-knobs.ts";
import { type ShotDay, walkShots } from "./walk-shots.ts";

/** The search reads only the latest seasons before its cut-off: they are most like those to come. */
export const TUNING_SEASONS = 4;
/** Shots walked over all trials. It bounds the time without a clock, so that a search can be repeated. */
const SHOT_BUDGET = 4_000_000;
const MOST_TRIALS = 40;
/** The standard errors that a change to the filter must save. Its constants stand in for one another, so each alone saves little. */
const FILTER_ERRORS = 0.5;
const DIRECTIONS = [1, -1] as const;

export interface Tuning {
  league: League;
  /** Where the search starts. */
  release: Release;
  /** In order of play. */
  days: readonly ShotDay[];
  /** This season and later ones are never read. */
  before: Season;
  /** The most walks to make for the model's settings. The filter's constants are tried besides. */
  trials?: number;
  /** Called after each of those walks, and after each of the filter's constants. */
  onProgress?: () => Promise<void>;
}

export interface Trial {
  knob: string;
  direction: Direction;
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

/** Settings, with the log loss that they gave each out-of-sample game. */
interface Scored {
  release: Release;
  losses: number[];
}

/** A walk's base logits, on which other constants of the filter can be tried. */
type BaseDay = ReplayDay & { bootstrap: boolean };

/** The days that a search reads, and how many trials it can afford on them. */
export function planTuning({ days, before }: Pick<Tuning, "days" | "before">) {
  const earlier = days.filter((day) => day.season < before);
  const seasons = [...new Set(earlier.map((day) => day.season))].slice(-TUNING_SEASONS);
  const used = earlier.filter((day) => day.season >= seasons[0]);
  const shots = sum(used.flatMap((day) => day.games.map((game) => game.shots.length)));
  const trials = Math.min(MOST_TRIALS, Math.floor(SHOT_BUDGET / shots));
  return { days: used, seasons, trials, steps: trials + FILTER_KNOBS.length };
}

/** Every shot's base logit under a fit on earlier games alone: the folds are the walk's segments. */
async function walkBase(league: League, release: Release, days: readonly ShotDay[]): Promise<BaseDay[]> {
  const fitter = fitterOf("published", publishedModel(release.model));
  const walked: BaseDay[] = [];
  for await (const { date, season, segment, games } of walkShots({
    league,
    release,
    fitter,
    talent: true,
    days,
  })) {
    walked.push({
      date,
      season,
      bootstrap: segment.origin === "bootstrap",
      games: games.map(({ shots, birthDates, terms }) => ({ shots, birthDates, baseLogit: terms.baseLogit })),
    });
  }
  return walked;
}

function score({ trackingStart }: League, release: Release, days: readonly BaseDay[]): Scored {
  const terms = replayFilter(
    startFilter(release.filter, days[0].season),
    release.filter,
    days,
    trackingStart,
  );
  const games = days.flatMap(({ games, bootstrap }) => games.map((game) => ({ ...game, bootstrap })));
  const losses = games.flatMap(({ shots, baseLogit, bootstrap }, game) => {
    if (bootstrap) return [];
    return sum(offsetsOf(terms[game]), (offset, row) => {
      const toResult = shots.goal[row] ? 1 : -1;
      return isModelled(shots, row) ? -Math.log(sigmoid(toResult * (baseLogit[row] + offset))) : 0;
    });
  });
  return { release, losses };
}

/** The release with one knob turned a step; null at the knob's limit. */
function turned(release: Release, knob: Knob, direction: Direction): Release | null {
  const candidate = structuredClone(release);
  knob.turn(candidate, direction);
  return JSON.stringify(candidate) === JSON.stringify(release) ? null : candidate;
}

/** Turns one of the filter's constants for as long as the log loss falls. Null if neither way helps. */
function descend(from: Scored, knob: Knob, scoreOf: (release: Release) => Scored) {
  for (const direction of DIRECTIONS) {
    let best = from;
    for (let next = turned(best.release, knob, direction); next; next = turned(next, knob, direction)) {
      const tried = scoreOf(next);
      if (sum(tried.losses) >= sum(best.losses)) break;
      best = tried;
    }
    if (best !== from) return { best, direction };
  }
  return null;
}

/**
 * Tries one setting at a time, and keeps a change only when the log loss that it saves stands out from its standard error.
 * Null when the seasons before the cut-off hold no game past the bootstrap.
 */
export async function tuneRelease(tuning: Tuning): Promise<Tuned | null> {
  const { days, seasons, trials: affordable } = planTuning(tuning);
  const { league, release, onProgress } = tuning;
  const base = await walkBase(league, release, days);
  const games = base.flatMap((day) => (day.bootstrap ? [] : day.games));
  const shots = sum(games, (game) => sum(game.shots.kind, (_, row) => Number(isModelled(game.shots, row))));
  if (shots === 0) return null;
  let best = score(league, release, base);
  const startingLoss = sum(best.losses) / shots;

  const trials: Trial[] = [];
  function judge(knob: Knob, direction: Direction, tried: Scored, errors = 1): boolean {
    const saved = best.losses.map((loss, game) => loss - tried.losses[game]);
    const gain = sum(saved) / shots;
    const standardError = ((deviation(saved) ?? 0) * Math.sqrt(saved.length)) / shots;
    const kept = gain > errors * standardError;
    trials.push({ knob: knob.name, direction, gain, standardError, kept });
    if (kept) best = tried;
    return kept;
  }

  for (const knob of FILTER_KNOBS) {
    const found = descend(best, knob, (candidate) => score(league, candidate, base));
    if (found) judge(knob, found.direction, found.best, FILTER_ERRORS);
    await onProgress?.();
  }
  const walkAndScore = async (one: Release) => score(league, one, await walkBase(league, one, days));
  // Fits take the filter's estimates as offsets, so new constants move the base logits too.
  if (best.release !== release) best = await walkAndScore(best.release);

  let walksLeft = tuning.trials ?? affordable;
  async function tryTurning(knob: Knob, direction: Direction): Promise<boolean> {
    const candidate = turned(best.release, knob, direction);
    if (!candidate || walksLeft-- <= 0) return false;
    const kept = judge(knob, direction, await walkAndScore(candidate));
    await onProgress?.();
    return kept;
  }
  for (const knob of MODEL_KNOBS) {
    for (const direction of DIRECTIONS) {
      let steps = 0;
      while (await tryTurning(knob, direction)) steps++;
      if (steps > 0) break;
    }
  }
  return { release: best.release, seasons, shots, startingLoss, tunedLoss: sum(best.losses) / shots, trials };
}
