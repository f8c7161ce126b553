import { sum } from "d3-array";
import type { Position } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";

/** The parts that come from RAPM, or without shifts from the box score alone. */
export const ON_ICE_PARTS = ["offence", "defence", "powerPlay", "penaltyKill"] as const;
export type OnIcePart = (typeof ON_ICE_PARTS)[number];

export const WAR_PARTS = [...ON_ICE_PARTS, "finishing", "penalties", "goaltending"] as const;
export type WarPart = (typeof WAR_PARTS)[number];

const ICE_TIME = ["seconds", "evenSeconds", "powerPlaySeconds", "penaltyKillSeconds"] as const;

/**
 * A player's regular season, in wins above replacement. The parts add up to `war`. Ice time in games without shifts
 * is an estimate.
 */
export interface PlayerWar extends Record<WarPart | (typeof ICE_TIME)[number], number> {
  playerId: number;
  season: Season;
  position: Position;
  games: number;
  war: number;
  /** The standard error of `war`, and of even-strength defence and penalty killing together. */
  error: number;
  defendingError: number;
}

/** As stored: a traded player has one for each team. */
export type TeamWar = PlayerWar & { teamId: number };

/** Between the errors of consecutive seasons, since each is the next one's prior. */
export const ERROR_CORRELATION = 0.5;

/** One player's rows together: a season's teams, or several seasons. Oldest first. */
export function addWar(rows: readonly TeamWar[]): PlayerWar & { teamIds: number[] } {
  const { teamId: _, ...total } = rows[rows.length - 1];
  for (const field of ["games", "war", ...ICE_TIME, ...WAR_PARTS] as const)
    total[field] = sum(rows, (row) => row[field]);
  for (const field of ["error", "defendingError"] as const) {
    const covariance = (a: TeamWar, b: TeamWar) =>
      a[field] * b[field] * ERROR_CORRELATION ** Math.abs(a.season - b.season);
    total[field] = Math.sqrt(sum(rows, (a) => sum(rows, (b) => covariance(a, b))));
  }
  return { ...total, teamIds: [...new Set(rows.map(({ teamId }) => teamId))] };
}
