import type { Season } from "./season.ts";

export const LEAGUE_IDS = ["nhl", "pwhl", "demo"] as const;
export type LeagueId = (typeof LEAGUE_IDS)[number];

/** A span over which shots were recorded one way. Fits read across a change of era; figures are compared within one. */
export interface Era {
  id: string;
  label: string;
  firstSeason: Season;
}

/** What a feed may leave out. `drawers` are the players who drew penalties. */
export type OptionalRecord = "drawers" | "giveaways" | "takeaways" | "hits" | "blocks";

/** The first day of what is not recorded at all. */
export const NEVER = "9999-12-31";

/** Everything that differs between leagues. Code reads these fields and never asks which league it has. */
export interface League {
  id: LeagueId;
  name: string;
  fullName: string;
  simulated: boolean;
  /** The shape of its files. */
  feed: "nhl" | "pwhl";
  /** Who owns the data, for the source line under every chart. */
  credit: string;
  /** Without missed shots, an unblocked attempt is a shot on goal, and labels must say so. */
  recordsMisses: boolean;
  /** The first day of whatever has not always been recorded. Until then its metrics are blank. */
  recordedFrom: Partial<Record<OptionalRecord, string>>;
  /** Oldest first. */
  eras: readonly Era[];
  /** The day puck tracking began, from which a release's tracking boost applies. */
  trackingStart: string | null;
  /** The last season whose coordinates are corrected for each arena's scorer. */
  rinkMapThrough: Season | null;
  /** Dates, inclusive, on which no team was at home. */
  bubbles: readonly { from: string; to: string }[];
  /** Standings points. */
  points: { regulationWin: number; extraTimeWin: number; extraTimeLoss: number };
  /** A team that pulls its goalie in overtime and is scored on gives up its point. */
  emptyNetForfeitsPoint: boolean;
  shortHandedGoalEndsMinor: boolean;
  /** The first season whose regular-season overtime is three a side, not four. */
  threeASideFrom: Season;
  /** Regular-season games in all, roughly; scales thresholds to the league's size. */
  gamesPerSeason: number;
}

export function inBubble({ bubbles }: League, date: string): boolean {
  return bubbles.some(({ from, to }) => from <= date && date <= to);
}

export function eraOf(league: League, season: Season): Era {
  return league.eras.findLast((era) => era.firstSeason <= season) ?? league.eras[0];
}
