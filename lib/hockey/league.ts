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

/** The NHL's own service, or files in its shape. */
interface NhlFeed {
  format: "nhl";
  /** The earliest season that can be fetched. */
  firstSeason: Season;
}

/** HockeyTech gives each of these stages of a season its own season id. */
export type StageType = "preseason" | "regular" | "playoffs";

/** One client of HockeyTech, whose service many leagues share. Each client numbers its games from one. */
export interface HockeyTechFeed {
  format: "hockeytech";
  firstSeason: Season;
  /** The `client_code` in its requests and replies. */
  clientCode: string;
  keySetting: `SLOTLINE_${Uppercase<LeagueId>}_KEY`;
  urlSetting: `SLOTLINE_${Uppercase<LeagueId>}_URL`;
  /**
   * The stages of the `first` season ids, and the `cycle` that a later id's remainder indexes. Null if the ids
   * follow no pattern, so that only the `seasons` reply can place a game.
   */
  seasonIds: { first: readonly StageType[]; cycle: readonly StageType[] } | null;
  /** What comes before the city in the name of a team that has no nickname yet. */
  unnamedTeamPrefix: string | null;
}

/** Everything that differs between leagues. Code reads these fields and never asks which league it has. */
export interface League<Feed = NhlFeed | HockeyTechFeed> {
  id: LeagueId;
  name: string;
  fullName: string;
  simulated: boolean;
  feed: Feed;
  /** Which of `lib/walk/releases/` it ships with. Leagues of one size can share one. */
  shippedRelease: string;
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
  /** Today's abbreviation for each former one: a franchise goes by its latest. */
  movedTeams: Readonly<Record<string, string>>;
}

export function isOnHockeyTech(league: League): league is League<HockeyTechFeed> {
  return league.feed.format === "hockeytech";
}

export function inBubble({ bubbles }: League, date: string): boolean {
  return bubbles.some(({ from, to }) => from <= date && date <= to);
}

export function eraOf(league: League, season: Season): Era {
  return league.eras.findLast((era) => era.firstSeason <= season) ?? league.eras[0];
}
