import type { LeagueId } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Strength } from "#lib/hockey/strength.ts";
import { compact } from "./text.ts";

/** What each kind of season table may hold. The first is the one that it must. */
export const MEASURES = {
  teams: ["xgf", "xga", "gf", "ga", "cf", "ca"],
  individual: ["ixg", "goals", "shots", "iff", "icf"],
  "on-ice": ["xgf", "xga", "gf", "ga", "cf", "ca"],
  goalies: ["xga", "ga", "sa"],
} as const;

export type TotalsKind = keyof typeof MEASURES;
export type Measure = (typeof MEASURES)[TotalsKind][number];

export const KIND_NAMES: Record<PeerTable["kind"], string> = {
  shots: "shots",
  odds: "game odds",
  teams: "teams",
  individual: "skaters' own shots",
  "on-ice": "skaters on the ice",
  goalies: "goalies",
};

/** A team's or a player's regular season, as another site names and counts it. */
export interface PeerRow {
  id: number | null;
  name: string;
  /** As written: a traded player has several. */
  team: string;
  position: string;
  games: number | null;
  minutes: number | null;
  /** Totals, even where the file gave rates. */
  values: Partial<Record<Measure, number>>;
}

export interface PeerScope {
  league: LeagueId;
  source: string;
  season: Season;
  strength: Strength;
}

export interface PeerTotals extends PeerScope {
  kind: TotalsKind;
  rows: PeerRow[];
}

/** In the file's order. A shooter who is not named is 0. */
export interface PeerShots extends PeerScope {
  kind: "shots";
  gameId: number[];
  second: number[];
  shooterId: number[];
  xg: number[];
}

/** A row names its game by id, or by its day and its teams as written. */
export interface PeerOdds extends PeerScope {
  kind: "odds";
  /** `homeWin` is with any margin removed. */
  rows: { gameId: number | null; date: string | null; home: string; away: string; homeWin: number }[];
}

export type PeerTable = PeerTotals | PeerShots | PeerOdds;

/** MoneyPuck's game ids leave out the season, which the league's carry in their millions. */
export const SEASON_IN_ID = 1_000_000;

export function seasonGameId(gameId: number, season: Season): number {
  return gameId + (gameId < SEASON_IN_ID ? season * SEASON_IN_ID : 0);
}

/** One table is kept for each key: the latest to be imported. */
export function tableKey({
  league,
  source,
  kind,
  season,
  strength,
}: PeerScope & Pick<PeerTable, "kind">): string {
  return [league, compact(source), kind, season, strength].join(" ");
}
