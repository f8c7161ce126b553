import type { Season } from "#lib/hockey/season.ts";
import type { RatedBoard } from "./board.ts";
import type { RatingId } from "./catalogue.ts";
import type { ValuedRow } from "./rows.ts";
import type { WithWithout } from "./with-without.ts";

/** The ratings that head a skater's page, each with its caption. */
export const HEADLINE_RATINGS = [
  { id: "rapm", label: "Own impact, xG per 60 (RAPM)" },
  { id: "net_rating", label: "Goals above average (Net Rating)" },
  { id: "xgax", label: "Team xG beyond forecast (xGAx)" },
  { id: "wpax", label: "Team wins beyond forecast (WPAx)" },
] satisfies { id: RatingId; label: string }[];

/** One skater's ratings, seen from one season. */
export interface PlayerRatings {
  season: Season;
  /** The day that they stand at. */
  date: string;
  /** The last day asked for, to which `teammates` run. */
  to?: string;
  one: ValuedRow;
  three: ValuedRow & { seasons: Season[] };
  /** The headline ratings among regulars at his position, by metric id; null if he played too little to be one. */
  percentiles: Record<string, number | null> | null;
  /** Each season by itself, oldest first. */
  history: (ValuedRow & { season: Season })[];
  teammates: (WithWithout & { distinctName: string; team: string })[];
  coverage: RatedBoard["coverage"];
}
