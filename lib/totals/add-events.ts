import { type GameEvent, type Manpower, otherSide, SIDES, type Side } from "#lib/hockey/game.ts";
import { attackSign, RINK } from "#lib/hockey/rink.ts";
import { situationOf } from "#lib/hockey/strength.ts";
import type { Moment } from "./cells.ts";
import type { Ledger } from "./ledger.ts";
import { TEAM_INDEX } from "./sheet.ts";
import type { EventCount } from "./sums.ts";

function zoneStart(x: number, side: Side): EventCount {
  if (Math.abs(x) <= RINK.blueLine) return "nz_starts";
  return x * attackSign(side) > 0 ? "oz_starts" : "dz_starts";
}

/** A goalie who left for the bench on the delayed call, and is back for the faceoff, was not really pulled. */
function beforeDelayedCall(penalty: GameEvent, events: readonly GameEvent[]): Manpower {
  if (penalty.homeGoalieIn && penalty.awayGoalieIn) return penalty;
  const faceoff = events.find(({ type, second }) => type === "faceoff" && second >= penalty.second);
  const homeBack = !penalty.homeGoalieIn && faceoff?.homeGoalieIn === true;
  const awayBack = !penalty.awayGoalieIn && faceoff?.awayGoalieIn === true;
  return {
    homeSkaters: penalty.homeSkaters - Number(homeBack),
    awaySkaters: penalty.awaySkaters - Number(awayBack),
    homeGoalieIn: penalty.homeGoalieIn || homeBack,
    awayGoalieIn: penalty.awayGoalieIn || awayBack,
  };
}

/** Adds the plays that are not a team's own attempts: faceoffs, hits, penalties, blocks and turnovers. */
export function addEvents(ledger: Ledger): void {
  const { game, moments } = ledger;
  /** By second, the index of its last faceoff. */
  const faceoffAt = new Map<number, number>();
  let moment: Moment;

  function credit(on: Manpower, side: Side, playerId: number | null, sum: EventCount, amount = 1): void {
    const strength = situationOf(on, side);
    const skater = ledger.skater(playerId);
    ledger.add(TEAM_INDEX[side], strength, moment, sum, amount);
    if (ledger.sideOf(skater) === side) ledger.add(skater, strength, moment, sum, amount);
  }

  for (const [index, event] of game.events.entries()) {
    const { side, playerId, opponentId } = event;
    if (side === null) continue;
    moment = moments.ofEvents[index];
    switch (event.type) {
      case "faceoff":
        credit(event, side, playerId, "faceoffs_won");
        credit(event, otherSide(side), opponentId, "faceoffs_lost");
        faceoffAt.set(event.second, index);
        if (event.x !== null) for (const each of SIDES) credit(event, each, null, zoneStart(event.x, each));
        break;
      case "hit":
        credit(event, side, playerId, "hits");
        credit(event, otherSide(side), opponentId, "hits_taken");
        break;
      case "penalty": {
        const on = beforeDelayedCall(event, game.events);
        credit(on, side, playerId, "penalties");
        credit(on, side, playerId, "pim", event.penaltyMinutes);
        credit(on, otherSide(side), opponentId, "penalties_drawn");
        break;
      }
      case "block":
        // An attempt that hits a teammate is nobody's block.
        if (ledger.sideOf(ledger.skater(opponentId)) !== side) {
          credit(event, otherSide(side), opponentId, "blocks");
        }
        break;
      case "giveaway":
        credit(event, side, playerId, "giveaways");
        break;
      case "takeaway":
        credit(event, side, playerId, "takeaways");
        break;
    }
  }

  for (const { playerId, start } of game.shifts) {
    const index = faceoffAt.get(start);
    if (index === undefined) continue;
    const [faceoff, skater] = [game.events[index], ledger.skater(playerId)];
    const side = ledger.sideOf(skater);
    if (side && faceoff.x !== null)
      ledger.add(skater, situationOf(faceoff, side), moments.ofEvents[index], zoneStart(faceoff.x, side));
  }
}
