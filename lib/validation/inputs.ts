import type { LogitTerms } from "#lib/ekf/variants.ts";
import type { OddsHistory } from "#lib/forecasts/season/history.ts";
import type { SeasonSchedule } from "#lib/hockey/fixture.ts";
import type { Ending, Game, GameType, Position, ShiftSource } from "#lib/hockey/game.ts";
import type { League } from "#lib/hockey/league.ts";
import type { PeerTable } from "#lib/hockey/peers/table.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Strength } from "#lib/hockey/strength.ts";
import type { LeagueSeason } from "#lib/ratings/projections/league-season.ts";
import type { StoredRating } from "#lib/ratings/skater-ratings.ts";
import type { TeamWar } from "#lib/ratings/war/player-war.ts";
import type { WarSummary } from "#lib/ratings/war/season-war.ts";
import type { WinCurve } from "#lib/ratings/win-probability.ts";
import type { Subject } from "#lib/totals/subject.ts";
import type { StoredSum } from "#lib/totals/sums.ts";
import type { Release } from "#lib/walk/release.ts";
import type { SegmentArtifact } from "#lib/walk/segment-models.ts";
import type { TalentPoint, TrainingGame } from "#lib/walk/steps.ts";
import type { ShotKind, Shots } from "#lib/xg/shots.ts";
import type { Variant } from "#lib/xg/variants.ts";

/** Inputs that can change while the published games do not. */
export type InputSource = "fixtures" | "forecasts" | "odds" | "peers" | "ratings" | "rivals";

export interface StudyGame {
  gameId: number;
  season: Season;
  type: GameType;
  date: string;
  venue: string;
  homeTeamId: number;
  awayTeamId: number;
  homeAbbrev: string;
  awayAbbrev: string;
  homeScore: number;
  awayScore: number;
  ending: Ending;
  shiftSource: ShiftSource;
  repairs: Record<string, number>;
  segment: number;
  bootstrap: boolean;
}

export interface StudyForecast {
  gameId: number;
  type: GameType;
  homeWin: number;
  /** Null until the game is played. */
  homeWinLineups: number | null;
  extraTime: number;
  bootstrap: boolean;
}

/** A season's out-of-sample shots, playoffs included: modelled ones, outside the bootstrap, in order of play. */
export interface ScoredShots extends Shots, LogitTerms {
  xg: Record<Variant, Float64Array>;
  /** Index into `StudyInputs.games`. */
  game: Int32Array;
  /** Each shot's row among all the season's attempts. */
  attempt: Int32Array;
  /** All the season's attempts, the ones left out too. */
  attemptsByKind: Record<ShotKind, number>;
}

/** One row per team or player and game, in order of play. */
export type GameSums<Sum extends string> = Record<Sum, Float64Array> & {
  length: number;
  /** The team's or the player's. */
  id: Int32Array;
  teamId: Int32Array;
  /** Index into `StudyInputs.games`. */
  game: Int32Array;
};

/** A player's posterior after their last game of a season. */
export type SeasonTalent = Pick<TalentPoint, "playerId" | "role" | "mean" | "variance">;

/** Everyone's names, to match another site's against. */
export interface Directory {
  players: ReadonlyMap<number, { id: number; name: string; lastName: string; position: Position }>;
  teams: readonly {
    season: Season;
    id: number;
    abbrev: string;
    place: string;
    name: string;
    franchise: string;
  }[];
}

/** Which game, second and shooter (0 when unknown) each of a season's attempts belongs to. */
export type AttemptKeys = Record<"gameId" | "second" | "shooterId", ArrayLike<number>>;

/** What a study may read. Each is loaded when first asked for and shared between studies, so alter none. */
export interface StudyInputs {
  league: League;
  release: Release;
  /** Oldest first. There may be holes. */
  seasons: readonly Season[];
  /** Every game in order of play, the bootstrap's too. */
  games: readonly StudyGame[];
  shots(season: Season): Promise<ScoredShots>;
  /** By rival's id, a probability for each row of `shots(season)`. Needs `reads: ["rivals"]`. */
  rivals(season: Season): Promise<Map<string, Float32Array>>;
  /** The leaderboards' sums for regular-season games outside the bootstrap. */
  gameSums<S extends Subject, const Sum extends StoredSum<S>>(
    subject: S,
    season: Season,
    strength: Strength,
    sums: readonly Sum[],
  ): Promise<GameSums<Sum>>;
  /** Every skater's ratings in every season. Needs `reads: ["ratings"]`. */
  ratings(): Promise<StoredRating[]>;
  /** Every player's WAR in every season. Needs `reads: ["ratings"]`. */
  war(): Promise<{ rows: TeamWar[]; seasons: { season: Season; summary: WarSummary }[] }>;
  /** A season's players and teams, after `to` if it is given; null until rated. Needs `reads: ["ratings", "fixtures"]`. */
  leagueSeason(season: Season, to?: string): Promise<LeagueSeason | null>;
  /** Of one season or of all, played or not. Needs `reads: ["forecasts"]`. */
  forecasts(season?: Season): Promise<StudyForecast[]>;
  /** By game's id, for two average teams. Needs `reads: ["ratings"]`. */
  winCurves(season: Season): Promise<Map<number, WinCurve>>;
  /** A season's schedule, and its odds day by day. Needs `reads: ["odds"]`. */
  seasonOdds(season: Season): Promise<{ schedule: SeasonSchedule; history: OddsHistory }>;
  /** Other sites' numbers. Needs `reads: ["peers"]`. */
  peers(season: Season): Promise<PeerTable[]>;
  directory(): Promise<Directory>;
  /** Indexed by `ScoredShots.attempt`. */
  attemptKeys(season: Season): Promise<AttemptKeys>;
  talent(season: Season): Promise<SeasonTalent[]>;
  /** By player's id, where known. */
  birthDates(): Promise<Map<number, string>>;
  /** The published fit that scored a segment's games. Read afresh on each call. */
  fit(segment: number): Promise<SegmentArtifact>;
  /** A rival's fit that scored a season's last games; null before it has run. Needs `reads: ["rivals"]`. */
  rivalFit<Artifact>(rival: string, season: Season): Promise<Artifact | null>;
  /** Every attempt of each of the season's games, nothing left out, to fit on. Read afresh on each call. */
  trainingGames(season: Season): Promise<TrainingGame[]>;
  /** The season's games as imported. Slow, and read afresh on each call. */
  importedGames(season: Season): AsyncIterable<Game>;
  /**
   * `work` on each season in turn, with the result of the one before. A result is plain JSON and may rest on that season and earlier ones. It is
   * kept until they change, so a night redoes only the latest. Call it once in a study.
   */
  eachSeason<Result>(work: (season: Season, before?: Result) => Promise<Result>): Promise<Result[]>;
}
