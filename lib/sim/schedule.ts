import type { GameType } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Random } from "#lib/stats/random.ts";

const REGULAR_SEASON_DAYS = 186;
export const TRADE_DEADLINE_DAY = 140;
const MOST_PLAYOFF_TEAMS = 16;
const WINS_FOR_SERIES = 4;
const DAYS_FOR_ROUND = 15;
const HIGHER_SEED_HOSTS = [true, true, false, false, true, false, true];

export interface Fixture {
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

export function regularSeason(random: Random, teams: number, games: number): Fixture[] {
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
    .map((fixture, index) => ({ ...fixture, type: "regular", number: index + 1 }));
}

/** Best-of-seven series among the top of `standings`. Each fixture is answered with its winner. */
export function* playoffs(standings: number[]): Generator<Fixture, void, number> {
  const field = Math.min(MOST_PLAYOFF_TEAMS, 2 ** Math.max(1, Math.floor(Math.log2(standings.length * 0.7))));
  let alive = standings.slice(0, field);
  for (let round = 1; alive.length > 1; round++) {
    const wins = new Map(alive.map((team) => [team, 0]));
    const through = (team: number) => wins.get(team) === WINS_FOR_SERIES;
    for (const [game, higherHosts] of HIGHER_SEED_HOSTS.entries()) {
      for (let series = 0; series < alive.length / 2; series++) {
        const [higher, lower] = [alive[series], alive[alive.length - 1 - series]];
        if (through(higher) || through(lower)) continue;
        const winner = yield {
          type: "playoffs",
          number: 100 * round + 10 * (series + 1) + game + 1,
          day: REGULAR_SEASON_DAYS + 3 + DAYS_FOR_ROUND * (round - 1) + 2 * game,
          home: higherHosts ? higher : lower,
          away: higherHosts ? lower : higher,
        };
        wins.set(winner, (wins.get(winner) ?? 0) + 1);
      }
    }
    alive = alive.filter(through);
  }
}
