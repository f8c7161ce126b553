import { otherSide, playerEdge } from "#lib/hockey/game.ts";
import { powerPlaysOf } from "#lib/hockey/penalty-box.ts";
import type { Ledger } from "./ledger.ts";
import { TEAM_INDEX } from "./sheet.ts";

/**
 * Adds power plays and their goals as the leagues count them. An empty net changes nothing here, so a goal at
 * six on four is a power-play goal, and is kept under `pp` though the shot itself is under `en`.
 */
export function addSpecialTeams(ledger: Ledger): void {
  const { game, moments } = ledger;
  for (const { side, second } of powerPlaysOf(game)) {
    const moment = moments.from(second);
    ledger.add(TEAM_INDEX[side], "pp", moment, "pp_chances");
    ledger.add(TEAM_INDEX[otherSide(side)], "pk", moment, "times_short");
  }

  for (const [index, event] of game.events.entries()) {
    const { type, side, playerId, assistIds, penaltyShot } = event;
    if (type !== "goal" || side === null || penaltyShot) continue;
    const moment = moments.ofEvents[index];
    const edge = playerEdge(event, side);
    const [scorers, beaten] = [TEAM_INDEX[side], TEAM_INDEX[otherSide(side)]];
    if (edge > 0) {
      ledger.add(scorers, "pp", moment, "pp_goals");
      ledger.add(beaten, "pk", moment, "pp_goals_against");
      ledger.add(ledger.skater(playerId), "pp", moment, "pp_goals");
      for (const id of assistIds) ledger.add(ledger.skater(id), "pp", moment, "pp_assists");
    } else if (edge < 0) {
      ledger.add(scorers, "pk", moment, "sh_goals");
      ledger.add(beaten, "pp", moment, "sh_goals_against");
      ledger.add(ledger.skater(playerId), "pk", moment, "sh_goals");
    }
  }
}
