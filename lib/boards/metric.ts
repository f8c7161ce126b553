import type { NumberFormat } from "#lib/format/format.ts";
import type { Subject } from "#lib/totals/subject.ts";
import type { Variant } from "#lib/xg/variants.ts";

export const METRIC_GROUPS = {
  usage: "Ice time",
  record: "Record",
  scoring: "Scoring",
  shooting: "Own shots",
  goaltending: "Goaltending",
  expected: "Expected goals",
  results: "Goals and luck",
  possession: "Shots and attempts",
  danger: "Danger bands",
  relative: "Relative to team",
  war: "Wins above replacement",
  ratings: "Ratings",
  zones: "Zone starts",
  physical: "Penalties, faceoffs and hits",
  special: "Special teams",
} as const;
export type MetricGroup = keyof typeof METRIC_GROUPS;

/** The sample of every rate that names no other. */
export const MINUTES = "minutes";

/** What a reader is told about a number. Plain data, so it can be sent to the browser. */
export interface Metric {
  /** Also its column name in CSV, the API and exports. */
  id: string;
  /** A column heading: `xGF%`. */
  label: string;
  /** In words: `Expected goals share`. */
  name: string;
  definition: string;
  formula: string;
  /** Shares are fractions until they are formatted. */
  format: NumberFormat;
  good: "high" | "low" | "neither";
  group: MetricGroup;
  subjects: readonly Subject[];
  /** For a skater, it counts only games with shifts. */
  needsShifts: boolean;
  /** What a player needs enough of to be ranked in it: `minutes`, `faceoffs`. Null for a total, which needs none. */
  sample: string | null;
  /** It has a per-60 form. */
  per60: boolean;
  /** Its xG unless a reader picks another; null if no variant or flurry adjustment reaches it. */
  defaultVariant: Variant | null;
  /** It follows the adjustment for score and venue. */
  byScoreVenue: boolean;
  /** It counts only games from this day on, which is `NEVER` if the league does not record it. */
  recordedFrom?: string;
}
