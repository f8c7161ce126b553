import { noCounts } from "#lib/ratings/projections/league-season.ts";
import { Projector } from "#lib/ratings/projections/projector.ts";

/** A player's season, from rates per game. */
export function line(playerId, given = {}) {
  const { games = 80, goals = 0.2, assists = 0.3, minutes = 15, war = 0.01, position = "C", ...rest } = given;
  const isGoalie = position === "G";
  const scoring = {
    goals,
    ixg: goals,
    shots: 10 * goals,
    primaryAssists: 0.6 * assists,
    secondaryAssists: 0.4 * assists,
  };
  const rates = {
    seconds: 60 * minutes,
    ...(!isGoalie && { ...scoring, powerPlaySeconds: 90, onIceXg: 1, onIceGoals: 1 }),
  };
  const totals = Object.fromEntries(Object.entries(rates).map(([name, rate]) => [name, rate * games]));
  const wins = { onIceWar: 0, finishingWar: 0, penaltiesWar: 0, goaltendingWar: 0 };
  return {
    playerId,
    position,
    birthDate: null,
    teamId: 1,
    gamesMissed: 0,
    gamesByTeam: [{ teamId: 1, games }],
    regular: { ...noCounts(), ...totals, games, timedGames: games },
    playoffs: noCounts(),
    wins: { ...wins, [isGoalie ? "goaltendingWar" : "onIceWar"]: war * games },
    ...rest,
  };
}

export function seasonOf(season, players, teamGames = 80, length = teamGames) {
  const teams = [{ teamId: 1, games: teamGames, gamesLeft: length - teamGames, points: teamGames }];
  return { season, teamGames, length, progress: teamGames / length, teams, players };
}

/** Average players, with ids from 1,000. */
export const crowd = (given = {}, count = 50) =>
  Array.from({ length: count }, (_, at) => line(1000 + at, given));

export function projectorOf(...seasons) {
  const projector = new Projector();
  for (const season of seasons) projector.add(season);
  return projector;
}
