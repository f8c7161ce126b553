import { range, sum } from "d3-array";
import { seasonAge } from "#lib/hockey/age.ts";
import type { Season } from "#lib/hockey/season.ts";
import { clamp } from "#lib/stats/clamp.ts";
import { gaussianKernel } from "#lib/stats/normal.ts";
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
  return clamp(seasonAge(birthDate, season), YOUNGEST, OLDEST);
}

/**
 * Closes the season's tallies, and adds each returning player's change to the evidence: goals over those due had the
 * player not changed, against the league's. Its variance is about 1 / expected, which gives a change its weight.
 *
 * The change is measured from the filter's estimate, not from last season's results. Teams drop the unlucky, so those
 * who return were lucky on average and seem to decline. A posterior mean has no such bias, whoever drops out on results.
 */
export function learnAgeing(state: FilterState, role: Role): void {
  const active = Object.values(state.players[role]).filter((player) => player.tally.expected > 0);
  const leagueGoals = sum(active, ({ tally }) => tally.goals);
  const leagueExpected = sum(active, ({ tally }) => tally.expected);
  for (const player of active) {
    const { tally, lastSeason, birthDate } = player;
    if (lastSeason !== null && birthDate && state.season - lastSeason <= LONGEST_PAIR) {
      const change = ROLE_SIGN[role] * (tally.goals / tally.expected - leagueGoals / leagueExpected);
      const summers = state.season - lastSeason;
      const weight = summers * tally.expected;
      for (let season = lastSeason + 1; season <= state.season; season++) {
        const age = ageAtStart(birthDate, season);
        state.ageing[role][age] ??= { weight: 0, change: 0 };
        state.ageing[role][age].weight += weight;
        state.ageing[role][age].change += (weight * change) / summers;
      }
    }
    Object.assign(player, { lastSeason: state.season, moved: 0, tally: { goals: 0, expected: 0 } });
  }
}

/** A Gaussian-kernel mean of the changes, with the prior as extra weight at zero: thin evidence gives no drift. */
export function ageingCurve(evidence: AgeingEvidence, settings: FilterSettings, role: Role): AgeingCurve {
  const { bandwidthYears, priorDeviation } = settings.ageing;
  return range(YOUNGEST, OLDEST + 1).map((age) => {
    let weight = 1 / priorDeviation ** 2;
    let change = 0;
    for (const [otherAge, sums] of Object.entries(evidence)) {
      const nearness = gaussianKernel(Number(otherAge) - age, bandwidthYears);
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
