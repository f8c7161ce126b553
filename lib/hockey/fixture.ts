import type { Ending, Game, GameType, Team } from "./game.ts";
import type { League } from "./league.ts";
import type { Season } from "./season.ts";
import type { SeasonFormat } from "./standings/format.ts";

/** A `postponed` game is still to be played, and keeps its old date until the league gives it a new one. */
export type FixtureStatus = "scheduled" | "postponed" | "if_necessary" | "cancelled";

/** A game as the league's schedule lists it. A playoff game's side is null until its team is decided. */
export interface Fixture<Club = Team | null> {
  id: number;
  season: Season;
  type: GameType;
  /** The league's calendar day, `YYYY-MM-DD`. */
  date: string;
  /** UTC, ISO 8601. Null until a time is set. */
  startTime: string | null;
  home: Club;
  away: Club;
  status: FixtureStatus;
}

export interface GameResult {
  /** A shootout counts as one goal, as it does in the standings. */
  homeScore: number;
  awayScore: number;
  ending: Ending;
  /** The loser gave up its point for reaching overtime. */
  pointForfeited: boolean;
}

/** A game between two known teams, played or not. */
export interface ScheduledGame extends Fixture<Team> {
  result: GameResult | null;
}

/** A season as it was set out before its games. */
export interface SeasonPlan {
  fixtures: Fixture[];
  format: SeasonFormat | null;
}

/** All that is known of a season's games. */
export interface SeasonSchedule {
  season: Season;
  /** Null for a season that nobody has described. */
  format: SeasonFormat | null;
  /** By abbreviation. The standings and the bracket name a team by its index here. */
  teams: Team[];
  /** In order of play, without the cancelled. Each side is one of `teams`. */
  games: ScheduledGame[];
  /** Playoff games that wait for a team. */
  undecided: Fixture[];
  /** What is wrong with the imported schedule, and what was done about it, as sentences. */
  faults: string[];
}

function resultOf(game: Game, league: League): GameResult {
  const { homeScore, awayScore, ending } = game;
  const pointForfeited =
    league.emptyNetForfeitsPoint &&
    ending === "overtime" &&
    game.events.findLast(({ type }) => type === "goal")?.goalieId === null;
  return { homeScore, awayScore, ending, pointForfeited };
}

/** Whether first place has yet to pick its opponent after `day`. It is taken to pick the day after the regular season. */
export function awaitsPick({ format, games }: SeasonSchedule, day: string): boolean {
  if (!format?.playoffs?.topSeedPicks) return false;
  const playoffsBegan = games.some(({ type, date }) => type === "playoffs" && date <= day);
  return !playoffsBegan && games.some(({ type, date }) => type === "regular" && date >= day);
}

/** The schedule with no result after `day`, and no playoff game that would give away a pick still to be made. */
export function scheduleAsOf(schedule: SeasonSchedule, day: string): SeasonSchedule {
  const known = awaitsPick(schedule, day)
    ? schedule.games.filter(({ type }) => type === "regular")
    : schedule.games;
  return { ...schedule, games: known.map((game) => (game.date > day ? { ...game, result: null } : game)) };
}

export function playedGame(game: Game, league: League): ScheduledGame {
  const { id, season, type, date, startTime, home, away } = game;
  return {
    id,
    season,
    type,
    date,
    startTime,
    home,
    away,
    status: "scheduled",
    result: resultOf(game, league),
  };
}
