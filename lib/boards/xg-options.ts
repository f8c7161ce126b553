// What a reader's choice of variant and adjustments reaches. Queries and captions both ask here.
import type { Strength } from "#lib/hockey/strength.ts";
import type { Subject } from "#lib/totals/subject.ts";
import type { Sum } from "#lib/totals/sums.ts";
import { HEADLINE_VARIANT, type Variant } from "#lib/xg/variants.ts";
import type { Metric } from "./metric.ts";

export interface XgOptions {
  /** Without one, each sum takes its default. */
  variant?: Variant;
  flurry: boolean;
  scoreVenue: boolean;
  strength: Strength;
}

/** A player's own baseline leaves that player out: a shooter's here, a goalie's in the headline variant. */
export const SHOOTER_BASELINE: Variant = "goalie_adj";

/** Null for a sum that is not xG. */
export function defaultVariantOf(sum: Sum): Variant | null {
  if (sum === "ixg") return SHOOTER_BASELINE;
  return /^(off_)?xg[fa]$/.test(sum) ? HEADLINE_VARIANT : null;
}

/** The weights even out who has the puck, so they leave alone a skater's own shots and those a goalie faced. */
export function followsScoreVenue(sum: Sum, subject: Subject): boolean {
  return subject !== "goalies" && /^(off_)?(c|f|xg)[fa]$/.test(sum);
}

/** The stored column that holds `sum` under the reader's options. */
export function storedColumn(sum: Sum, subject: Subject, { variant, flurry, scoreVenue }: XgOptions): string {
  const usual = defaultVariantOf(sum);
  const expected = usual ? `_${variant ?? usual}${flurry ? "_flurry" : ""}` : "";
  return sum + expected + (scoreVenue && followsScoreVenue(sum, subject) ? "_score" : "");
}

/** Only even-strength play is weighted for score and venue. */
const WEIGHTED_STRENGTHS: readonly Strength[] = ["all", "ev", "5v5"];

/** For each option, those of `metrics` that it was applied to. */
export function adjustedBy(
  metrics: readonly Metric[],
  { variant, flurry, scoreVenue, strength }: XgOptions,
): Record<"variant" | "flurry" | "scoreVenue", Metric[]> {
  const expected = metrics.filter(({ defaultVariant }) => defaultVariant);
  const weighted = scoreVenue && WEIGHTED_STRENGTHS.includes(strength);
  return {
    variant: variant ? expected.filter(({ defaultVariant }) => defaultVariant !== variant) : [],
    flurry: flurry ? expected : [],
    scoreVenue: weighted ? metrics.filter(({ byScoreVenue }) => byScoreVenue) : [],
  };
}
