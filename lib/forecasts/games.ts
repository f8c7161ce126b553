// What the forecaster is told of a game.

import type { Ending, GameType, Side, Team } from "#lib/hockey/game.ts";

/**
 * What a side's play is measured by. `xg` is shot quality alone, and `shooters` what their talent adds to it.
 * All but goals are adjusted for score and venue.
 */
export const MEASURES = ["xg", "shooters", "attempts", "goals"] as const;
export type Measure = (typeof MEASURES)[number];

/** `special` is the power play and the penalty kill together. Play with a net empty is left out. */
export const TEAM_UNITS = ["even", "special"] as const;
export type TeamUnit = (typeof TEAM_UNITS)[number];

export interface GoalieOuting {
  playerId: number;
  started: boolean;
  xga: number;
  ga: number;
}

export interface SkaterOuting {
  playerId: number;
  /** Null in a game without shifts. */
  minutes: number | null;
  shots: number;
}

export interface SidePlay {
  /** The final score, shootout included. */
  score: number;
  made: Record<TeamUnit, Record<Measure, number>>;
  goalies: GoalieOuting[];
  skaters: SkaterOuting[];
}

export interface GamePlay extends Record<Side, SidePlay> {
  ending: Ending;
  /** Its xG came from the bootstrap. */
  bootstrap: boolean;
}

export type ForecastTeam = Pick<Team, "id" | "abbrev" | "franchise">;

export interface GameToForecast extends Record<Side, ForecastTeam> {
  id: number;
  type: GameType;
  date: string;
  /** It will not be played on `date`. */
  postponed?: boolean;
  /** Null until it is played. */
  play: GamePlay | null;
}

export function regulationGoals({ home, away, ending }: GamePlay): number {
  return home.score + away.score - Number(ending !== "regulation");
}

export function homeWins({ home, away }: GamePlay): boolean {
  return home.score > away.score;
}
