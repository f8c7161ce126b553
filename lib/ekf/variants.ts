import { sigmoid } from "#lib/stats/sigmoid.ts";
import type { Variant } from "#lib/xg/variants.ts";

/** The parts of each shot's logit as they stood before it was taken. All are 0 for a shot that is not `modelled`. */
export interface LogitTerms {
  baseLogit: Float64Array;
  environment: Float64Array;
  shooterTalent: Float64Array;
  goalieTalent: Float64Array;
}

/** Four formulas, one model. */
export function variantValues(terms: LogitTerms): Record<Variant, Float64Array> {
  const { baseLogit, environment, shooterTalent, goalieTalent } = terms;
  return {
    unadjusted: baseLogit.map((base, row) => sigmoid(base + environment[row])),
    shooter_adj: baseLogit.map((base, row) => sigmoid(base + environment[row] + shooterTalent[row])),
    goalie_adj: baseLogit.map((base, row) => sigmoid(base + environment[row] - goalieTalent[row])),
    fully_adj: baseLogit.map((base, row) =>
      sigmoid(base + environment[row] + shooterTalent[row] - goalieTalent[row]),
    ),
  };
}

/** E + μ_shooter − μ_goalie: what a fit is given, so that it does not count talent a second time. */
export function offsetsOf({ environment, shooterTalent, goalieTalent }: LogitTerms): Float64Array {
  return environment.map((level, row) => level + shooterTalent[row] - goalieTalent[row]);
}
