import { VARIANTS, type Variant } from "#lib/xg/variants.ts";
import type { Subject } from "./metric.ts";

/** Everything that is stored adds up over games. Metrics are formulas on these sums. */

const ADJUSTMENTS = ["", "_flurry", "_score", "_flurry_score"] as const;
const CHANCE_COUNTS = ["c", "f", "s", "g", "ld", "md", "hd", "mdg", "hdg"] as const;

/** Attempts at one end, for (`f`) or against (`a`): `cf`, `hdga`, `xgf_shooter_adj_flurry`. */
function chanceCounts<End extends "f" | "a">(end: End) {
  return CHANCE_COUNTS.map((stem) => `${stem}${end}` as const);
}

function chanceWeights<End extends "f" | "a">(end: End) {
  const expected = VARIANTS.flatMap((variant) =>
    ADJUSTMENTS.map((adjustment) => `xg${end}_${variant}${adjustment}` as const),
  );
  return [`c${end}_score` as const, `f${end}_score` as const, ...expected];
}

export const CHANCES_FOR = [...chanceCounts("f"), ...chanceWeights("f")];
export const CHANCES_AGAINST = [...chanceCounts("a"), ...chanceWeights("a")];

const EVENT_COUNTS = [
  "penalties",
  "penalties_drawn",
  "pim",
  "faceoffs_won",
  "faceoffs_lost",
  "hits",
  "hits_taken",
  "blocks",
  "giveaways",
  "takeaways",
  "oz_starts",
  "nz_starts",
  "dz_starts",
] as const;
const RECORD_COUNTS = ["wins", "losses", "ot_losses", "shutouts"] as const;
const OWN_XG = VARIANTS.flatMap((variant) => [`ixg_${variant}`, `ixg_${variant}_flurry`] as const);

/** `counts` are whole numbers and `reals` are not. Ice time is in seconds. */
export const STORED_SUMS = {
  skaters: {
    counts: [
      ...(["games", "seconds", "goals", "primary_assists", "secondary_assists"] as const),
      ...(["shots", "iff", "icf", "ihd", "imd"] as const),
      ...EVENT_COUNTS,
      ...chanceCounts("f"),
      ...chanceCounts("a"),
    ],
    reals: ["gax" as const, ...OWN_XG, ...chanceWeights("f"), ...chanceWeights("a")],
  },
  goalies: {
    counts: [...(["games", "seconds", "starts"] as const), ...RECORD_COUNTS, ...chanceCounts("a")],
    reals: [...(["gsax", "gsax_on_goal"] as const), ...chanceWeights("a")],
  },
  teams: {
    counts: [
      ...(["games", "seconds", "regulation_wins", "standings_points", "points_available"] as const),
      ...RECORD_COUNTS,
      ...EVENT_COUNTS,
      ...chanceCounts("f"),
      ...chanceCounts("a"),
    ],
    reals: [...(["gax", "gsax"] as const), ...chanceWeights("f"), ...chanceWeights("a")],
  },
};

export type StoredSum<S extends Subject = Subject> = (typeof STORED_SUMS)[S]["counts" | "reals"][number];
export type EventCount = (typeof EVENT_COUNTS)[number];

/** The team's sums that a skater's are taken from, to leave what happened with the skater off the ice. */
export const OFF_ICE_SUMS = {
  counts: ["seconds", "cf", "ca", "ff", "fa", "gf", "ga"] as const,
  reals: [...chanceWeights("f"), ...chanceWeights("a")],
};

/** What a formula reads: a stored count, or a family such as `xgf` that the reader's options pick from. */
export type Sum =
  | (typeof STORED_SUMS)[Subject]["counts"][number]
  | "gax"
  | "gsax"
  | "gsax_on_goal"
  | "ixg"
  | "xgf"
  | "xga"
  | `off_${(typeof OFF_ICE_SUMS.counts)[number] | "xgf" | "xga"}`;
export type Sums = Record<Sum, number>;

export interface XgOptions {
  variant: Variant;
  flurry: boolean;
  scoreVenue: boolean;
}

export function followsVariant(sum: Sum): boolean {
  return /^(ixg|(off_)?xg[fa])$/.test(sum);
}

/** The stored column that holds `sum` under the reader's options. */
export function storedColumn(sum: Sum, { variant, flurry, scoreVenue }: XgOptions): string {
  const expected = followsVariant(sum) ? `_${variant}${flurry ? "_flurry" : ""}` : "";
  const weighted = scoreVenue && /^(off_)?(c|f|xg)[fa]$/.test(sum) ? "_score" : "";
  return sum + expected + weighted;
}

const ON_ICE = new Set<string>([...chanceCounts("f"), ...chanceCounts("a"), "seconds", "xgf", "xga"]);

/** Whether a skater's `sum` is known only from shifts. */
export function comesFromShifts(sum: Sum): boolean {
  return ON_ICE.has(sum) || sum.startsWith("off_") || sum.endsWith("z_starts");
}
