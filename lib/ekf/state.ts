import type { Season } from "#lib/hockey/season.ts";
import type { Posterior } from "./posterior.ts";
import type { FilterSettings, Role } from "./settings.ts";
import { NO_USAGE, type Usage } from "./usage.ts";

/** Goals on the modelled shots that a player took or faced, and those due had the player not changed. */
export interface SeasonTally {
  goals: number;
  expected: number;
}

export interface PlayerTalent extends Posterior {
  birthDate: string | null;
  /** Unadjusted xG by month, counted from 1970: the player's weight in the centring. */
  chances: Record<number, number>;
  /** A goalie's stays empty. */
  usage: Usage;
  /** The season under way. */
  tally: SeasonTally;
  /** The last finished season in which they played. */
  lastSeason: Season | null;
  /** What ageing and the results of shots have added to `mean` since that season. */
  moved: number;
}

/** Season-to-season changes by age in whole years: the sum of their weights, and their weighted sum. */
export type AgeingEvidence = Record<number, { weight: number; change: number }>;

/** Everything that the filter knows, as plain JSON. Integer keys keep one order however it is stored. */
export interface FilterState {
  season: Season;
  /** Whether most of the league is new to the filter, so that a new name is no sign of a newcomer. */
  founding: boolean;
  environment: Posterior;
  players: Record<Role, Record<number, PlayerTalent>>;
  ageing: Record<Role, AgeingEvidence>;
}

/** A shot's logit gains the shooter's talent and loses the goalie's. */
export const ROLE_SIGN: Record<Role, 1 | -1> = { shooter: 1, goalie: -1 };

export function startFilter(settings: FilterSettings, season: Season, environment = 0): FilterState {
  return {
    season,
    founding: true,
    environment: { mean: environment, variance: settings.environment.seasonVariance },
    players: { shooter: {}, goalie: {} },
    ageing: { shooter: {}, goalie: {} },
  };
}

/**
 * A player's entry, begun at the prior on first sight. The prior mean is a newcomer's gap to the league; the
 * founders are the league, and starting them all below it would put every goalie's GSAx below zero.
 */
export function talentOf(
  state: FilterState,
  settings: FilterSettings,
  role: Role,
  playerId: number,
): PlayerTalent {
  state.players[role][playerId] ??= {
    mean: state.founding ? 0 : settings[role].priorMean,
    variance: settings[role].priorVariance,
    birthDate: null,
    chances: {},
    usage: NO_USAGE,
    tally: { goals: 0, expected: 0 },
    lastSeason: null,
    moved: 0,
  };
  return state.players[role][playerId];
}
