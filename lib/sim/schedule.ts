import type { GameType } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Random } from "#lib/stats/random.ts";

export const REGULAR_SEASON_DAYS = 186;
export const TRADE_DEADLINE_DAY = 140;

export interface Matchup {
  type: GameType;
  /** Within its season and type. In the playoffs, the digits are round, series and game. */
  number: number;
  /** Days since opening night. */
  day: number;
  /** Indexes into the league's clubs. */
  home: number;
  away: number;
}

export function dateOf(season: Season, day: number): string {
  return new Date(Date.UTC(season, 9, 10 + day)).toISOString().slice(0, 10);
}

/** One round of the circle method, in which everyone meets once before anyone meets again. */
function pairings(teams: number, round: number): [number, number][] {
  const wheel = teams - 1 + (teams % 2);
  const reversed = Math.floor(round / wheel) % 2 === 1;
  const turn = round % wheel;
  return Array.from({ length: (wheel + 1) / 2 }, (_, seat): [number, number] => {
    const one = (turn + seat) % wheel;
    const other = seat === 0 ? wheel : (turn - seat + wheel) % wheel;
    return ((seat || turn) % 2 === 0) === reversed ? [other, one] : [one, other];
  }).filter((pair) => Math.max(...pair) < teams);
}

export function regularSeason(random: Random, teams: number, games: number): Matchup[] {
  const rounds = Math.ceil(games / Math.floor(teams / 2));
  const opens = (round: number) => Math.floor((round * REGULAR_SEASON_DAYS) / rounds);
  return Array.from({ length: rounds }, (_, round) =>
    pairings(teams, round).map(([home, away]) => {
      const day = opens(round) + Math.floor(random() * (opens(round + 1) - opens(round)));
      return { day, home, away };
    }),
  )
    .flat()
    .slice(0, games)
    .sort((a, b) => a.day - b.day)
    .map((matchup, index) => ({ ...matchup, type: "regular", number: index + 1 }));
}
