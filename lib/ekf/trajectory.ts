import type { Position } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import { Z_95 } from "#lib/stats/normal.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import type { Posterior } from "./posterior.ts";
import type { Role } from "./settings.ts";

export interface TalentEstimate extends Posterior {
  date: string;
  season: Season;
}

export interface Trajectory {
  id: number;
  name: string;
  lastName: string;
  role: Role;
  points: TalentEstimate[];
}

export interface TalentStanding extends Posterior {
  id: number;
  name: string;
  distinctName: string;
  position: Position;
  role: Role;
  /** Modelled shots taken or faced that season. */
  shots: number;
}

/**
 * A posterior as readers see it, with its 95% interval: the share by which a shooter (or the environment)
 * raises the odds of a goal, or by which a goalie cuts them.
 */
export function oddsEffect({ mean, variance }: Posterior, role: Role = "shooter") {
  const effect = (logit: number) => roundTo(role === "goalie" ? -Math.expm1(-logit) : Math.expm1(logit), 4);
  const margin = Z_95 * Math.sqrt(variance);
  return { value: effect(mean), low: effect(mean - margin), high: effect(mean + margin) };
}
