// Results so far, beside the forecast for the rest of the regular season.

import { max, sum } from "d3-array";
import type { TeamOdds } from "./odds.ts";

/** In points over `games`. `end` is the team at a later day, which gives its pace in the games since. */
export function pointsPace({ gp, gamesLeft, pointsNow, points }: TeamOdds, games: number, end?: TeamOdds) {
  return {
    soFar: (games * pointsNow) / gp,
    rest: (games * (points - pointsNow)) / gamesLeft,
    since: end && end.gp > gp ? (games * (end.pointsNow - pointsNow)) / (end.gp - gp) : null,
  };
}

export interface GoalieSoFar {
  /** On goal. */
  shots: number;
  goals: number;
  /** What an average goalie would have allowed on them. */
  expected: number;
  /** The talent filter's estimate: the log-odds by which the goalie cuts a shot's chance. */
  talent: number;
}

/** The shots faced at which half of their difficulty, against the league's, is expected to last. */
const DIFFICULTY_PRIOR_SHOTS = 1000;
/** A regular has faced at least this share of the shots of the busiest goalie. */
const REGULAR_SHARE = 0.3;

/**
 * The regulars among a league's goalies, with their save percentages so far and for the rest. The forecast is the
 * league's rate of goals so far, moved by the lasting part of each goalie's workload and by talent.
 */
export function forecastSaves<Goalie extends GoalieSoFar>(goalies: readonly Goalie[]) {
  const shots = sum(goalies, (goalie) => goalie.shots);
  const usual = sum(goalies, ({ expected }) => expected) / shots;
  const danger = (goalie: Goalie) =>
    (Math.exp(-goalie.talent) * (goalie.expected + DIFFICULTY_PRIOR_SHOTS * usual)) /
    (goalie.shots + DIFFICULTY_PRIOR_SHOTS);
  const level = sum(goalies, ({ goals }) => goals) / sum(goalies, (goalie) => goalie.shots * danger(goalie));
  const fewest = Math.max(1, REGULAR_SHARE * (max(goalies, (goalie) => goalie.shots) ?? 0));
  return goalies
    .filter((goalie) => goalie.shots >= fewest)
    .map((goalie) => ({
      ...goalie,
      soFar: 1 - goalie.goals / goalie.shots,
      rest: 1 - level * danger(goalie),
    }));
}
