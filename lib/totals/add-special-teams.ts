import { otherSide, playerCounts } from "#lib/hockey/game.ts";
import { powerPlaysOf } from "#lib/hockey/penalty-box.ts";
import { type GameTotals, TEAM_INDEX } from "./ledger.ts";

/**
 * Adds power plays and their goals as the leagues count them. An empty net changes nothing here, so a goal at
 * six on four is a power-play goal, and is kept under `pp` though the shot itself is under `en`.
 */
export function addSpecialTeams({ game, skaters, teams }: GameTotals): void {
  for (const { side } of powerPlaysOf(game)) {
    teams.add(TEAM_INDEX[side], "pp", "pp_chances");
    teams.add(TEAM_INDEX[otherSide(side)], "pk", "times_short");
  }

  for (const event of game.events) {
    const { type, side, playerId, assistIds, penaltyShot } = event;
    if (type !== "goal" || side === null || penaltyShot) continue;
    const [home, away] = playerCounts(event);
    const edge = side === "home" ? home - away : away - home;
    const [scorers, beaten] = [TEAM_INDEX[side], TEAM_INDEX[otherSide(side)]];
    if (edge > 0) {
      teams.add(scorers, "pp", "pp_goals");
      teams.add(beaten, "pk", "pp_goals_against");
      skaters.add(skaters.indexOf(playerId), "pp", "pp_goals");
      for (const id of assistIds) skaters.add(skaters.indexOf(id), "pp", "pp_assists");
    } else if (edge < 0) {
      teams.add(scorers, "pk", "sh_goals");
      teams.add(beaten, "pp", "sh_goals_against");
      skaters.add(skaters.indexOf(playerId), "pk", "sh_goals");
    }
  }
}
