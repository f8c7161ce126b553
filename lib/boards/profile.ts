import type { GameType } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Strength } from "#lib/hockey/strength.ts";
import { GAME_SPLITS, type ScopeFilters } from "./filters.ts";
import type { Metric } from "./metric.ts";

export const NARROWING = ["from", "to", "venue", ...GAME_SPLITS] as const;

/** The filters that leave out some of a season's games, or some of the play in them. */
export type Narrowing = Pick<ScopeFilters, (typeof NARROWING)[number]>;

export function narrowingOf(filters: Narrowing): Narrowing {
  return Object.fromEntries(NARROWING.flatMap((name) => (filters[name] ? [[name, filters[name]]] : [])));
}

/** Whether a figure for the season so far, such as a rating, would cover other play than the filters do. */
export function isNarrowed(filters: Narrowing): boolean {
  return NARROWING.some((name) => name !== "to" && filters[name] !== undefined);
}

/** The filters for a table of seasons. A first day or a number of last games would leave it one row. */
export function acrossSeasons({ season, type, from, last, ...filters }: ProfileFilters) {
  return filters;
}

/** The games that a player's or a team's page is about. */
export interface ProfileFilters extends Narrowing {
  season: Season;
  type: GameType | "all";
  strength: Strength;
}

export interface Appearance {
  season: Season;
  type: GameType;
  teamId: number;
}

/** Where a player stands among regulars in the same position. */
export interface PercentileCard {
  /** Empty for a player with too few minutes to rank. */
  rows: (Pick<Metric, "id" | "name" | "format"> & { value: number | null; percentile: number })[];
  /** `forwards`. */
  peers: string;
  count: number;
  minToi: number;
  strength: Strength;
}

/** A shot on a player's map: feet, feet, expected goals, and 1 for a goal. */
export type MappedShot = [x: number, y: number, xg: number, goal: number];
