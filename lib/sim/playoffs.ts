import type { SeasonSchedule } from "#lib/hockey/fixture.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { winsNeeded } from "#lib/hockey/standings/format.ts";
import { Ranking } from "#lib/hockey/standings/ranking.ts";
import { formatMismatch, Seeding } from "#lib/hockey/standings/seeding.ts";
import { ranked } from "./draws.ts";
import { type Matchup, REGULAR_SEASON_DAYS } from "./schedule.ts";

const MOST_PLAYOFF_TEAMS = 16;
const DAYS_FOR_ROUND = 15;

/** A round's series, from the winners of the last: entries 0 and 1 meet, then 2 and 3, home ice first. */
type Draw = (round: number, winners: number[]) => { teams: number[]; venues: string };

/** The top of the table by points, the best left meeting the worst in each round. */
export function drawByPoints(points: number[]): Draw {
  const size = Math.min(MOST_PLAYOFF_TEAMS, 2 ** Math.max(1, Math.floor(Math.log2(points.length * 0.7))));
  const field = ranked([...points.keys()], (club) => points[club]).slice(0, size);
  return (round, winners) => {
    const alive = field.filter((team) => round === 0 || winners.includes(team));
    const teams = alive.map((_, at) => alive[at % 2 ? alive.length - (at + 1) / 2 : at / 2]);
    return { teams, venues: "HHAAHAH" };
  };
}

/** As the season's format says. `clubIds` are the league's, in its order. */
export function drawByFormat(schedule: SeasonSchedule, clubIds: number[]): Draw {
  const seeding = Seeding.of(schedule);
  if (!seeding)
    throw new Error(`Cannot simulate these playoffs. ${formatMismatch(schedule) ?? "They have no format."}`);
  const clubOf = schedule.teams.map(({ id }) => clubIds.indexOf(id));
  const first = seeding.seed(new Ranking(schedule, LEAGUES.demo.points).rank());
  return (round, winners) => {
    const teams =
      round === 0
        ? first
        : seeding.advance(
            round,
            winners.map((club) => clubOf.indexOf(club)),
          );
    return {
      teams: Array.from(teams, (team) => clubOf[team]),
      venues: seeding.playoffs.rounds[round].venues,
    };
  };
}

/** Each matchup is answered with its winner. */
export function* playoffs(draw: Draw): Generator<Matchup, void, number> {
  let winners: number[] = [];
  for (let round = 0; winners.length !== 1; round++) {
    const { teams, venues } = draw(round, winners);
    const wins = new Map(teams.map((team) => [team, 0]));
    const through = (team: number) => wins.get(team) === winsNeeded({ venues });
    for (const [game, venue] of [...venues].entries()) {
      for (let series = 0; series < teams.length / 2; series++) {
        const [higher, lower] = teams.slice(2 * series);
        if (through(higher) || through(lower)) continue;
        const winner = yield {
          type: "playoffs",
          number: 100 * (round + 1) + 10 * (series + 1) + game + 1,
          day: REGULAR_SEASON_DAYS + 3 + DAYS_FOR_ROUND * round + 2 * game,
          home: venue === "H" ? higher : lower,
          away: venue === "H" ? lower : higher,
        };
        wins.set(winner, (wins.get(winner) ?? 0) + 1);
      }
    }
    winners = teams.filter(through);
  }
}
