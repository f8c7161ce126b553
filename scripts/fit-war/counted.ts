import { least, range, sum } from "d3-array";
import { COUNTINGS, talliesOf } from "#lib/ratings/war/counted-skills.ts";
import type { Features } from "#lib/ratings/war/features.ts";
import type { Evidence } from "#lib/ratings/war/on-ice-priors.ts";
import { type CountedSkill, type PriorWeights, priorOf } from "#lib/ratings/war/prior.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import { doubtsOf, flat, nudged, Step, unflat, withinBounds } from "./least-squares.ts";

const BOX_DOUBT = 0.3;
const SPREADS = range(0.02, 0.6, 0.005);

/** Moves a counted skill's prior, and its spread, toward those that make the players' counts likeliest. */
export function stepCounted(seasons: readonly Evidence[], skill: CountedSkill, weights: PriorWeights) {
  const others = nudged(weights);
  const cases = seasons.flatMap(({ players, features, careers, season }) =>
    talliesOf(skill, players)
      .filter(({ expected }) => expected > 0)
      .map(({ playerId, count, expected }) => {
        const [prior, ...raised] = [weights, ...others].map((own) =>
          priorOf(skill, own, features.get(playerId) as Features, careers[playerId], season),
        );
        return {
          residual: count / expected - 1 - prior,
          noise: COUNTINGS[skill].dispersion / expected,
          derivatives: raised.map((value) => value - prior),
        };
      }),
  );
  const deviance = (spread: number) =>
    sum(
      cases,
      ({ residual, noise }) => residual ** 2 / (noise + spread ** 2) + Math.log(noise + spread ** 2),
    );
  const spread = roundTo(least(SPREADS, deviance) as number, 3);
  const step = new Step(flat(weights), doubtsOf(weights, BOX_DOUBT));
  for (const { derivatives, residual, noise } of cases)
    step.addObservation(derivatives, residual, noise + spread ** 2);
  return { ...withinBounds(unflat(weights, step.take())), spread };
}
