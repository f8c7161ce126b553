import { sum } from "d3-array";
import type { GameType, ShiftSource } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { PositionBaseline } from "./net-rating.ts";
import type { FactorEffect } from "./shift-forecast.ts";
import type { RapmSummaries, RatingSpan } from "./skater-ratings.ts";
import type { WarSummary } from "./war/season-war.ts";
import type { LeadCurve } from "./win-probability.ts";

/** What a season's ratings say about the league and about themselves. */
export interface SeasonSummary {
  /** For each span, the loaded seasons that it took in, and its fits. */
  spans: Record<RatingSpan, { seasons: Season[]; rapm: RapmSummaries }>;
  /** Missing from a season that 0.2.0 rated, until it is rated again. */
  war?: WarSummary;
  baselines: PositionBaseline[];
  /** Shot attempts in games with shifts, by whether they could be placed in a stint. */
  attempts: { placed: number; unplaced: number };
  /** Games by where their shifts came from. */
  coverage: Record<GameType, Record<ShiftSource, number>>;
  /** The model as it stood at the end of the season. */
  winByLead: LeadCurve[];
  shiftFactors: FactorEffect[];
}

export interface RatedSeasonHead {
  season: Season;
  /** The day that its ratings stand at: a month's end, or that of the latest regular-season game. */
  date: string;
  /** These are the ratings kept for a month's end, and the season has gone on since. */
  isMonthEnd: boolean;
  /** Changes whenever the season is rated again. */
  key: string;
  summary: SeasonSummary;
}

export function coverageOf(
  seasons: RatedSeasonHead[],
  type: GameType = "regular",
): Record<ShiftSource, number> {
  const total = (source: ShiftSource) => sum(seasons, ({ summary }) => summary.coverage[type][source]);
  return { recorded: total("recorded"), estimated: total("estimated"), none: total("none") };
}

export function latestWithShifts(rated: RatedSeasonHead[]): RatedSeasonHead | undefined {
  return rated.findLast(({ summary }) => summary.spans[1].rapm.even.games > 0);
}

/** The season asked for if it is rated; otherwise the latest that has shifts, or failing that the latest. */
export function chooseSeason(
  rated: RatedSeasonHead[],
  asked: Season | undefined,
): RatedSeasonHead | undefined {
  return rated.find(({ season }) => season === asked) ?? latestWithShifts(rated) ?? rated.at(-1);
}
