import type { LogitTerms } from "#lib/ekf/variants.ts";
import type { Game } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Shots } from "#lib/xg/shots.ts";
import type { Variant } from "#lib/xg/variants.ts";

/** A game's shots with the offsets they were scored under: what later fits train on. */
export interface TrainingGame {
  shots: Shots;
  offsets: Float64Array;
}

/** One entry per shot. The logit terms are 0 for a shot that is not `modelled`. */
export interface ShotValues extends LogitTerms {
  xg: Record<Variant, Float64Array>;
  /** The chance of a goal given that the shot reached the net, shooter included; NaN for a miss. */
  xgOnGoal: Float64Array;
  /** The part of `baseLogit` that location alone gives; the rest is context. */
  geometryLogit: Float64Array;
}

/** A player's posterior after a game in which they took or faced a modelled shot. */
export interface TalentPoint {
  playerId: number;
  role: "shooter" | "goalie";
  mean: number;
  variance: number;
  /** Modelled shots in this game. */
  shots: number;
}

export interface ScoredGame extends TrainingGame {
  game: Game;
  segment: number;
  /** Scored by a fit that saw this game, so left out of every test of xG. */
  bootstrap: boolean;
  values: ShotValues;
  talent: TalentPoint[];
}

/** One rolling fit. It scores every game from `firstDate` until the next one's. */
export interface Segment<Artifact = unknown> {
  index: number;
  season: Season;
  era: string;
  firstDate: string;
  origin: "bootstrap" | "starter" | "refit";
  trainingGames: number;
  trainingShots: number;
  /** Names everything that the fit depended on, so that an equal key means an equal artifact. */
  fitKey: string;
  artifact: Artifact;
}

export interface ScoredDay<State = unknown, Artifact = unknown> {
  date: string;
  season: Season;
  /** The segment that opens on this day, if one does. */
  newSegment: Segment<Artifact> | null;
  games: ScoredGame[];
  /** The environment's posterior at the end of the day. */
  environment: { mean: number; variance: number };
  /**
   * The state at the end of the day, as plain JSON, to resume from. Call it before taking the next day.
   * Null while later games could still change this day's values, as in an unfinished bootstrap.
   */
  saveState: (() => State) | null;
}
