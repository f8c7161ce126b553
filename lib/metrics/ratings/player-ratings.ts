import type { Season } from "#lib/hockey/season.ts";
import type { RankedBoard, RatedRow } from "./board.ts";
import type { WithWithout } from "./with-without.ts";

/** One skater's ratings, seen from one season. */
export interface PlayerRatings {
  season: Season;
  one: RatedRow;
  three: RatedRow & { seasons: Season[] };
  /** The headline ratings among regulars at his position, by metric id; null if he played too little to be one. */
  percentiles: Record<string, number | null> | null;
  /** Each season by itself, oldest first. */
  history: (RatedRow & { season: Season })[];
  teammates: (WithWithout & { name: string; team: string })[];
  coverage: RankedBoard["coverage"];
}
