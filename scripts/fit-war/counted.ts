import { least, range } from "d3-array";
import { COUNTINGS, devianceOf, talliesOf } from "#lib/ratings/war/counted-skills.ts";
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
      .map((tally) => {
        const { playerId } = tally;
        const [prior, ...raised] = [weights, ...others].map((own) =>
          priorOf(skill, own, features.get(playerId) as Features, careers[playerId], season),
        );
        return { ...tally, prior, derivatives: raised.map((value) => value - prior) };
      }),
  );
  const spread = roundTo(least(SPREADS, (each) => devianceOf(skill, cases, each)) as number, 3);
  const step = new Step(flat(weights), doubtsOf(weights, BOX_DOUBT));
  for (const { derivatives, count, expected, prior } of cases) {
    const variance = COUNTINGS[skill].dispersion / expected + spread ** 2;
    step.addObservation(derivatives, count / expected - 1 - prior, variance);
  }
  return { ...withinBounds(unflat(weights, step.take())), spread };
}
