// What projections are made from.
import type { Position } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import { recordFrom } from "#lib/stats/record-from.ts";

/** Counted in every game. */
export const BOX_SCORE = ["goals", "primaryAssists", "secondaryAssists", "shots", "ixg"] as const;
/** Counted only in games with shifts, or for a goalie in all. */
export const TIMED = ["seconds", "powerPlaySeconds", "onIceXg", "onIceGoals"] as const;
/** `onIceWar` is even-strength offence and defence, and both special teams. */
export const WINS = ["onIceWar", "finishingWar", "penaltiesWar", "goaltendingWar"] as const;

export type Stat = (typeof BOX_SCORE | typeof TIMED)[number];
export type Wins = Record<(typeof WINS)[number], number>;
export type Counts = Record<Stat | "games" | "timedGames", number>;

export interface PlayerSeason {
  playerId: number;
  position: Position;
  birthDate: string | null;
  /** The last team played for. */
  teamId: number;
  /** That team's regular-season games since the player's last game. */
  gamesMissed: number;
  /** Regular-season games for each team. */
  gamesByTeam: { teamId: number; games: number }[];
  regular: Counts;
  playoffs: Counts;
  wins: Wins;
}

export interface LeagueSeason {
  season: Season;
  /** Regular-season games played, by the average team. */
  teamGames: number;
  /** A team's games in the whole regular season, as scheduled. */
  length: number;
  /** How much of the regular season has been played: 1 once it is over, even if it was cut short. */
  progress: number;
  teams: { teamId: number; games: number; gamesLeft: number; points: number }[];
  /** Those with a regular-season game. */
  players: PlayerSeason[];
}

export const assistsOf = (counts: Record<Stat, number>) => counts.primaryAssists + counts.secondaryAssists;
export const pointsOf = (counts: Record<Stat, number>) => counts.goals + assistsOf(counts);
export const warOf = (wins: Wins) => WINS.reduce((total, part) => total + wins[part], 0);

export const noCounts = (): Counts => recordFrom([...BOX_SCORE, ...TIMED, "games", "timedGames"], () => 0);

export const linesById = ({ players }: LeagueSeason) => new Map(players.map((line) => [line.playerId, line]));
