import type { Season } from "#lib/hockey/season.ts";
import { clamp } from "#lib/stats/clamp.ts";
import type { FilterSettings, Role } from "./settings.ts";
import { type AgeingEvidence, type FilterState, ROLE_SIGN } from "./state.ts";

const YOUNGEST = 18;
const OLDEST = 42;
/** A pair of seasons may straddle one that is missing, but no more. */
const LONGEST_PAIR = 2;

/** What one summer adds to talent, in logits, by age in whole years. */
export type AgeingCurve = { age: number; drift: number }[];

/** Age on 1 October of a season's first year, held within the ages that the curve covers. */
export function ageAtStart(birthDate: string, season: Season): number {
  const age = season - Number(birthDate.slice(0, 4)) - (birthDate.slice(5) > "10-01" ? 1 : 0);
  return clamp(age, YOUNGEST, OLDEST);
}

/**
 * Closes the season's tallies, and adds each player's change since their last season to the evidence. A player's
 * edge is goals over xG, against the league's. Its variance is about 1 / xG, which gives a change its weight.
 */
export function learnAgeing(state: FilterState, role: Role): void {
  const active = Object.values(state.players[role]).filter((player) => player.tally.expected > 0);
  const leagueGoals = active.reduce((sum, player) => sum + player.tally.goals, 0);
  const leagueExpected = active.reduce((sum, player) => sum + player.tally.expected, 0);
  for (const player of active) {
    const { goals, expected } = player.tally;
    const edge = ROLE_SIGN[role] * (goals / expected - leagueGoals / leagueExpected);
    const last = player.lastSeason;
    if (last && player.birthDate && state.season - last.season <= LONGEST_PAIR) {
      const summers = state.season - last.season;
      const weight = summers / (1 / expected + 1 / last.expected);
      for (let season = last.season + 1; season <= state.season; season++) {
        const age = ageAtStart(player.birthDate, season);
        state.ageing[role][age] ??= { weight: 0, change: 0 };
        state.ageing[role][age].weight += weight;
        state.ageing[role][age].change += (weight * (edge - last.edge)) / summers;
      }
    }
    player.lastSeason = { season: state.season, expected, edge };
    player.tally = { goals: 0, expected: 0 };
  }
}

/** A Gaussian-kernel mean of the changes, with the prior as extra weight at zero: thin evidence gives no drift. */
export function ageingCurve(evidence: AgeingEvidence, settings: FilterSettings, role: Role): AgeingCurve {
  const { bandwidthYears, priorDeviation } = settings.ageing;
  return Array.from({ length: OLDEST - YOUNGEST + 1 }, (_, index) => {
    const age = YOUNGEST + index;
    let weight = 1 / priorDeviation ** 2;
    let change = 0;
    for (const [otherAge, sums] of Object.entries(evidence)) {
      const nearness = Math.exp(-0.5 * ((Number(otherAge) - age) / bandwidthYears) ** 2);
      weight += nearness * sums.weight;
      change += nearness * sums.change;
    }
    return { age, drift: (settings[role].ageingStrength * change) / weight };
  });
}

/** The drift over the summer before `season`; none without a birth date. */
export function summerDrift(curve: AgeingCurve, birthDate: string | null, season: Season): number {
  return birthDate ? curve[ageAtStart(birthDate, season) - YOUNGEST].drift : 0;
}
