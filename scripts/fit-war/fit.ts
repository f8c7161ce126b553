import { mean } from "d3-array";
import { fitRapm, STARTING_PENALTIES } from "#lib/ratings/rapm.ts";
import type { SeasonSample } from "#lib/ratings/skater-ratings.ts";
import { evidenceOf, REGRESSIONS, rapmPrior } from "#lib/ratings/war/on-ice-priors.ts";
import { ON_ICE_PARTS, type OnIcePart } from "#lib/ratings/war/player-war.ts";
import { type Careers, COUNTED_SKILLS, type WarWeights } from "#lib/ratings/war/prior.ts";
import { seasonWar } from "#lib/ratings/war/season-war.ts";
import { estimateSkills } from "#lib/ratings/war/skills.ts";
import { stepCounted } from "./counted.ts";
import { stepOnIce } from "./on-ice.ts";
import { fitUntimed, withoutShifts } from "./untimed.ts";

function valueSeasons(samples: readonly SeasonSample[], weights: WarWeights) {
  let careers: Careers = {};
  return samples.map((sample) => {
    const evidence = evidenceOf(sample.books.lines, sample.season, careers);
    const [even, special] = REGRESSIONS.map((regression) =>
      fitRapm(
        [sample[regression]],
        STARTING_PENALTIES[regression],
        rapmPrior(evidence, regression, weights.timed),
      ),
    );
    const fits = { even, special };
    const war = seasonWar(sample.books, { evidence, fits }, weights);
    careers = war.careers;
    const skills = [...estimateSkills(evidence, fits, weights).values()];
    const doubts = ON_ICE_PARTS.map((part) => [part, mean(skills, (own) => own[part]?.standardError)]);
    return { ...sample, evidence, fits, war, doubt: Object.fromEntries(doubts) as Record<OnIcePart, number> };
  });
}

/** One round of fitting. Each season's prior rests on the estimates of the one before, so it takes a few. */
export function improve(samples: readonly SeasonSample[], weights: WarWeights): WarWeights {
  const seasons = valueSeasons(samples, weights);
  const evidence = seasons.map((season) => season.evidence);
  const next = structuredClone({ ...weights, seasons: samples.map(({ season }) => season) });
  for (const regression of REGRESSIONS)
    Object.assign(next.timed, stepOnIce(seasons, regression, weights.timed));
  const untimed = seasons.map(({ books, season, evidence }) =>
    evidenceOf(withoutShifts(books).lines, season, evidence.careers),
  );
  for (const skill of COUNTED_SKILLS) {
    next.timed[skill] = stepCounted(evidence, skill, weights.timed[skill]);
    next.untimed[skill] = stepCounted(untimed, skill, weights.untimed[skill]);
  }
  for (const part of ON_ICE_PARTS) next.untimed[part] = fitUntimed(seasons, part, weights.untimed[part]);
  return next;
}
