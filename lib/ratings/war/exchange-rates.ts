import { sum } from "d3-array";
import { ratio } from "#lib/stats/ratio.ts";
import type { BoxedPlayer, TeamResults } from "./ledger.ts";

/** Before a season has told anything, a win costs this share of the goals in a game. */
const WIN_IN_GAMES_OF_GOALS = 0.92;
/** That starting point's weight, in squared goals of goal difference. A full NHL season has about 60,000. */
const WIN_PRIOR_WEIGHT = 10_000;

/** From the least-squares slope of teams' wins above .500 on their goal difference. */
export function goalsPerWin(teams: readonly TeamResults[]): number {
  const goalsAGame = ratio(
    2 * sum(teams, (team) => team.goalsFor),
    sum(teams, (team) => team.games),
  );
  const start = WIN_IN_GAMES_OF_GOALS * Math.max(1, goalsAGame);
  const margin = (team: TeamResults) => team.goalsFor - team.goalsAgainst;
  const products = sum(teams, (team) => margin(team) * (team.wins - team.games / 2));
  return (sum(teams, (team) => margin(team) ** 2) + WIN_PRIOR_WEIGHT) / (products + WIN_PRIOR_WEIGHT / start);
}

const USUAL_MINOR = { goals: 0.17, weight: 200 };

/** Power plays' goal margin, for each minor that left a team short. */
export function goalsPerMinor(teams: readonly TeamResults[], players: readonly BoxedPlayer[]): number {
  const { goals, weight } = USUAL_MINOR;
  const minors = sum(players, ({ box }) => box.overall.minorsTaken);
  return (sum(teams, (team) => team.powerPlayMargin) + goals * weight) / (minors + weight);
}
