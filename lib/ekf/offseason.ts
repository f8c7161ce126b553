import type { Season } from "#lib/hockey/season.ts";
import { type AgeingCurve, ageingCurve, learnAgeing, summerDrift } from "./ageing.ts";
import { centre } from "./centring.ts";
import { widen } from "./posterior.ts";
import type { FilterSettings, Role } from "./settings.ts";
import type { FilterState } from "./state.ts";
import { usageEffect } from "./usage.ts";

/** After a hole this long, most of the names that the filter has not seen are established players. */
const TURNOVER_SEASONS = 5;

/** What the filter did before a season's first shot. */
export interface Offseason {
  /** The season that followed. */
  season: Season;
  /** As applied, at each role's strength. */
  ageing: Record<Role, AgeingCurve>;
  /** What the centring moved from each role into the environment, in logits. */
  centring: Record<Role, number>;
}

function agePlayers(state: FilterState, settings: FilterSettings, role: Role, season: Season): AgeingCurve {
  learnAgeing(state, role);
  const curve = ageingCurve(state.ageing[role], settings, role);
  for (const player of Object.values(state.players[role])) {
    const suggested = usageEffect(player.usage, settings.usage);
    for (let next = state.season + 1; next <= season; next++) {
      const drift = summerDrift(curve, player.birthDate, next);
      player.mean = suggested + settings[role].summerCarry * (player.mean - suggested) + drift;
      player.moved += drift;
      widen(player, settings[role].offseasonBump, settings.maxVariance);
    }
  }
  return curve;
}

/** Carries the filter into a later season: regression, drift and bump for every summer on the way, then the centring. */
export function crossOffseason(state: FilterState, settings: FilterSettings, season: Season): Offseason {
  const ageing = {
    shooter: agePlayers(state, settings, "shooter", season),
    goalie: agePlayers(state, settings, "goalie", season),
  };
  const centring = centre(state, settings.centringDays);
  state.environment.variance = settings.environment.seasonVariance;
  state.founding = season - state.season > TURNOVER_SEASONS;
  state.season = season;
  return { season, ageing, centring };
}
