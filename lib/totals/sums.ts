import type { League, OptionalRecord } from "#lib/hockey/league.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import type { Subject } from "./subject.ts";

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
const SPECIAL_TEAMS_COUNTS = [
  "pp_chances",
  "pp_goals",
  "sh_goals_against",
  "times_short",
  "pp_goals_against",
  "sh_goals",
] as const;
const RECORD_COUNTS = ["wins", "losses", "ot_losses", "shutouts"] as const;
const STANDINGS_COUNTS = ["regulation_wins", "standings_points", "points_available"] as const;
const WHOLE_GAME_COUNTS = ["starts", ...RECORD_COUNTS, ...STANDINGS_COUNTS] as const;

/** xG that is never weighted for score and venue: a skater's own shots, and those a goalie faced. */
function unweightedXg<Stem extends string>(stem: Stem) {
  return VARIANTS.flatMap((variant) => [`${stem}_${variant}`, `${stem}_${variant}_flurry`] as const);
}

/** `counts` are whole numbers and `reals` are not. Ice time is in seconds. */
export const STORED_SUMS = {
  skaters: {
    counts: [
      ...(["games", "seconds", "goals", "primary_assists", "secondary_assists"] as const),
      ...(["shots", "iff", "icf", "ihd", "imd"] as const),
      ...(["pp_goals", "pp_assists", "sh_goals"] as const),
      ...EVENT_COUNTS,
      ...chanceCounts("f"),
      ...chanceCounts("a"),
    ],
    reals: [...unweightedXg("ixg"), ...chanceWeights("f"), ...chanceWeights("a")],
  },
  goalies: {
    counts: [...(["games", "seconds", "starts"] as const), ...RECORD_COUNTS, ...chanceCounts("a")],
    reals: ["gsax_on_goal" as const, ...unweightedXg("xga")],
  },
  teams: {
    counts: [
      ...(["games", "seconds"] as const),
      ...STANDINGS_COUNTS,
      ...RECORD_COUNTS,
      ...SPECIAL_TEAMS_COUNTS,
      ...EVENT_COUNTS,
      ...chanceCounts("f"),
      ...chanceCounts("a"),
    ],
    reals: [...chanceWeights("f"), ...chanceWeights("a")],
  },
};

export type StoredSum<S extends Subject = Subject> = (typeof STORED_SUMS)[S]["counts" | "reals"][number];
export type Count = (typeof STORED_SUMS)[Subject]["counts"][number];
export type WholeGameCount = (typeof WHOLE_GAME_COUNTS)[number];
export type EventCount = (typeof EVENT_COUNTS)[number];

/** The team's sums that a skater's are taken from, to leave what happened with the skater off the ice. */
export const OFF_ICE_SUMS = {
  counts: ["seconds", "cf", "ca", "ff", "fa", "gf", "ga"] as const,
  reals: [...chanceWeights("f"), ...chanceWeights("a")],
};

/** What a formula reads: a stored count, or a family such as `xgf` that the reader's options pick from. */
export type Sum =
  | Count
  | "gsax_on_goal"
  | "ixg"
  | "xgf"
  | "xga"
  | `off_${(typeof OFF_ICE_SUMS.counts)[number] | "xgf" | "xga"}`;
export type Sums = Record<Sum, number>;

const ON_ICE = new Set<string>([...chanceCounts("f"), ...chanceCounts("a"), "seconds", "xgf", "xga"]);

/** Whether a skater's `sum` is known only from shifts. */
export function comesFromShifts(sum: Sum): boolean {
  return ON_ICE.has(sum) || sum.startsWith("off_") || sum.endsWith("z_starts");
}

/** Whether `sum` belongs to no one period or score, as a win does not. */
export function isOfWholeGame(sum: Sum): boolean {
  return WHOLE_GAME_COUNTS.some((each) => each === sum);
}

const COUNTED_FROM: Partial<Record<Sum, OptionalRecord>> = {
  penalties_drawn: "drawers",
  giveaways: "giveaways",
  takeaways: "takeaways",
  hits: "hits",
  hits_taken: "hits",
  blocks: "blocks",
};

/** The first day on which the league recorded `sum`; undefined if it always has. */
export function firstRecorded(sum: Sum, subject: Subject, { recordedFrom }: League): string | undefined {
  const record = COUNTED_FROM[sum];
  // A team drew every penalty that its opponents took, whoever was fouled.
  if (record === "drawers" && subject === "teams") return undefined;
  return record && recordedFrom[record];
}
