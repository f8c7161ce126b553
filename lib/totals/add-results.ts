import { type Game, type GameEvent, homeWon, otherSide, SIDES, type Side } from "#lib/hockey/game.ts";
import type { League } from "#lib/hockey/league.ts";
import { STRENGTHS } from "#lib/hockey/strength.ts";
import { type GameTotals, TEAM_INDEX } from "./ledger.ts";
import type { TeamStint } from "./team-stints.ts";

function scoreOf(game: Game, side: Side): number {
  return side === "home" ? game.homeScore : game.awayScore;
}

/** The goal that the loser never matched. A shootout has none. */
function winningGoal(game: Game, winner: Side): GameEvent | undefined {
  const goals = game.events.filter(({ type, side }) => type === "goal" && side === winner);
  return game.ending === "shootout" ? undefined : goals[scoreOf(game, otherSide(winner))];
}

/** Adds games played, records, shutouts and standings points. Call it once the ledgers are widened. */
export function addResults(
  { game, skaters, goalies, teams }: GameTotals,
  stints: readonly TeamStint[],
  league: League,
): void {
  const winner: Side = homeWon(game) ? "home" : "away";
  const decider = winningGoal(game, winner);
  const regular = game.type === "regular";
  const extraTime = game.ending !== "regulation";
  const forfeited = league.emptyNetForfeitsPoint && decider?.goalieId === null;
  const loss = regular && extraTime && !forfeited ? "ot_losses" : "losses";
  const { regulationWin, extraTimeWin, extraTimeLoss } = league.points;
  const points = { wins: extraTime ? extraTimeWin : regulationWin, ot_losses: extraTimeLoss, losses: 0 };

  for (const side of SIDES) {
    const team = TEAM_INDEX[side];
    const result = side === winner ? "wins" : loss;
    const shutout = Number(teams.get(team, "all", "ga") === 0);
    teams.setEverywhere(team, "games", 1);
    teams.setEverywhere(team, result, 1);
    teams.setEverywhere(team, "regulation_wins", Number(side === winner && !extraTime));
    teams.setEverywhere(team, "shutouts", shutout);
    teams.setEverywhere(team, "standings_points", regular ? points[result] : 0);
    teams.setEverywhere(team, "points_available", regular ? regulationWin : 0);

    const goalieIn = (stint?: TeamStint) =>
      goalies.indexOf(side === "home" ? stint?.homeGoalieId : stint?.awayGoalieId);
    const minded = stints.filter((stint) => goalieIn(stint) >= 0);
    const starter = goalieIn(minded[0]);
    const ofRecord = minded.findLast(({ start }) => start < (decider?.second ?? game.seconds));
    goalies.setEverywhere(starter, "starts", 1);
    goalies.setEverywhere(goalieIn(ofRecord ?? minded[0]), result, 1);
    if (minded.every((stint) => goalieIn(stint) === starter))
      goalies.setEverywhere(starter, "shutouts", shutout);
  }

  for (let goalie = 0; goalie < goalies.members.length; goalie++) {
    if (!goalies.isEmpty(goalie, "all")) goalies.setEverywhere(goalie, "games", 1);
  }
  for (let skater = 0; skater < skaters.members.length; skater++) {
    for (const strength of STRENGTHS) {
      const played = strength === "all" || game.shiftSource === "none" || !skaters.isEmpty(skater, strength);
      if (played) skaters.add(skater, strength, "games");
    }
  }
}
