import { multiplyGram } from "#lib/stats/normal-equations.ts";
import { CONTROL_IDS, type RapmSample } from "./rapm-sample.ts";

/** Averages over those on the ice with a skater, weighted by the time that they shared. */
export interface Company {
  teammates: number;
  opponents: number;
}

/**
 * Each skater's company in some `measure` of the other skaters. A regression's XᵀWX already holds the hours that
 * any two shared: among attackers they were teammates, and between an attacker and a defender, opponents.
 */
export function companyOf(samples: readonly RapmSample[], measure: (playerId: number) => number) {
  const [controls, sums] = [CONTROL_IDS.length, new Map<number, Float64Array>()];
  for (const { skaters, folds } of samples) {
    const { size } = folds[0];
    const product = new Float64Array(size);
    const weighers = [true, false].flatMap((asTeammate) =>
      [measure, () => 1].map((weigh) =>
        Float64Array.from({ length: size }, (_, column) =>
          skaters[column - controls]?.attacking === asTeammate
            ? weigh(skaters[column - controls].playerId)
            : 0,
        ),
      ),
    );
    for (const fold of folds) {
      weighers.forEach((vector, index) => {
        multiplyGram(fold, vector, product);
        skaters.forEach(({ playerId, attacking }, at) => {
          if (!attacking) return;
          const column = controls + at;
          const ownHours = fold.value[fold.rowStart[column + 1] - 1];
          const own = sums.get(playerId) ?? new Float64Array(weighers.length);
          own[index] += product[column] - ownHours * vector[column];
          sums.set(playerId, own);
        });
      });
    }
  }
  return new Map(
    Array.from(sums, ([playerId, [withThem, hoursWith, againstThem, hoursAgainst]]): [number, Company] => [
      playerId,
      { teammates: withThem / hoursWith, opponents: againstThem / hoursAgainst },
    ]),
  );
}
