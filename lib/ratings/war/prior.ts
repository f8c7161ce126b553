import type { Season } from "#lib/hockey/season.ts";
import type { FeatureId, Features } from "./features.ts";
import type { OnIcePart } from "./player-war.ts";
import shipped from "./weights.json" with { type: "json" };

/** Skills that are read from a count of events against the number expected. */
export const COUNTED_SKILLS = ["finishing", "saving", "taking", "drawing"] as const;
export type CountedSkill = (typeof COUNTED_SKILLS)[number];
export type Skill = OnIcePart | CountedSkill;

export type FeatureWeights = Partial<Record<FeatureId, number>>;

export interface PriorWeights {
  box: FeatureWeights;
  /** How far a long record, ending last season, pulls the prior from the box score's answer toward its own. */
  carry: number;
}

/** With the standard deviation of the true skill around its prior. */
type SpreadWeights = PriorWeights & { spread: number };

/** What `scripts/fit-war` fits. A skill is a share of the league's rate. */
export interface WarWeights {
  /** The seasons that they were fitted on. */
  seasons: Season[];
  /** RAPM finds the spread of the on-ice skills for itself. */
  timed: Record<OnIcePart, PriorWeights> & Record<CountedSkill, SpreadWeights>;
  /** For a skater with no shifts at all, whose on-ice skills are the prior alone. */
  untimed: Record<Skill, SpreadWeights>;
}

export const WEIGHTS: WarWeights = shipped;

/** A player's skills as last estimated, and the games behind them, with older ones faded. */
export interface Career {
  season: Season;
  games: number;
  skills: Partial<Record<Skill, number>>;
}

/** By player's id. Plain JSON. */
export type Careers = Record<number, Career>;

/** A record of this many games has half the pull of an endless one. */
const HALF_PULL_GAMES = 30;
/** Decay applied to a record for each season that it is out of date. */
const KEPT_A_SEASON = 0.75;

export function fadedGames(career: Career | undefined, season: Season): number {
  return career ? career.games * KEPT_A_SEASON ** (season - career.season) : 0;
}

/** What is expected of one skill before the season's own results in it are counted. */
export function priorOf(
  skill: Skill,
  { box, carry }: PriorWeights,
  features: Features,
  career: Career | undefined,
  season: Season,
): number {
  let expected = 0;
  for (const id in box) expected += (box[id as FeatureId] ?? 0) * features[id as FeatureId];
  const earlier = career?.skills[skill];
  if (!career || earlier === undefined) return expected;
  const freshness = KEPT_A_SEASON ** (season - career.season - 1);
  const pull = (carry * freshness * career.games) / (career.games + HALF_PULL_GAMES);
  return expected + pull * (earlier - expected);
}
