import { type Game, type GameEvent, homeWon, otherSide, SIDES, type Side } from "#lib/hockey/game.ts";
import type { League } from "#lib/hockey/league.ts";
import type { Ledger } from "./ledger.ts";
import { NOBODY, TEAM_INDEX } from "./sheet.ts";
import type { TeamStint } from "./team-stints.ts";

function scoreOf(game: Game, side: Side): number {
  return side === "home" ? game.homeScore : game.awayScore;
}

/** The goal that the loser never matched. A shootout has none. */
function winningGoal(game: Game, winner: Side): GameEvent | undefined {
  const goals = game.events.filter(({ type, side }) => type === "goal" && side === winner);
  return game.ending === "shootout" ? undefined : goals[scoreOf(game, otherSide(winner))];
}

/** Adds records, starts, shutouts and standings points. */
export function addResults(ledger: Ledger, stints: readonly TeamStint[], league: League): void {
  const { game } = ledger;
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
    const shutout = Number(
      !game.events.some((event) => event.type === "goal" && event.side === otherSide(side)),
    );
    ledger.addToWholeGame(team, result);
    ledger.addToWholeGame(team, "regulation_wins", Number(side === winner && !extraTime));
    ledger.addToWholeGame(team, "shutouts", shutout);
    ledger.addToWholeGame(team, "standings_points", regular ? points[result] : 0);
    ledger.addToWholeGame(team, "points_available", regular ? regulationWin : 0);

    const goalieIn = (stint?: TeamStint) =>
      ledger.goalie(side === "home" ? stint?.homeGoalieId : stint?.awayGoalieId);
    const minded = stints.filter((stint) => goalieIn(stint) !== NOBODY);
    const starter = goalieIn(minded[0]);
    const ofRecord = minded.findLast(({ start }) => start < (decider?.second ?? game.seconds));
    ledger.addToWholeGame(starter, "starts");
    ledger.addToWholeGame(goalieIn(ofRecord ?? minded[0]), result);
    if (minded.every((stint) => goalieIn(stint) === starter))
      ledger.addToWholeGame(starter, "shutouts", shutout);
  }
}
