import type { GameType } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Strength } from "#lib/hockey/strength.ts";
import type { GameSplits, ScopeFilters } from "./filters.ts";
import type { Metric } from "./metric.ts";

/** The games that a player's or a team's page is about. */
export interface ProfileFilters extends GameSplits, Pick<ScopeFilters, "from" | "to" | "venue"> {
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
