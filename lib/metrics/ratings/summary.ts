import type { Season } from "#lib/hockey/season.ts";
import type { PositionBaseline } from "./net-rating.ts";
import type { RapmSummaries, Span } from "./skater-ratings.ts";
import type { WinCalibration } from "./win-calibration.ts";

/** What a season's ratings say about the league and about themselves. */
export interface SeasonSummary {
  /** For each span, the loaded seasons that it took in, and its fits. */
  spans: Record<Span, { seasons: Season[]; rapm: RapmSummaries }>;
  baselines: PositionBaseline[];
  /** Shot attempts in games with shifts, by whether they could be placed in a stint. */
  attempts: { placed: number; unplaced: number };
  winCalibration: WinCalibration;
}
