import { type GameEvent, otherSide, SIDES, type Side } from "#lib/hockey/game.ts";
import { attackSign, RINK } from "#lib/hockey/rink.ts";
import { situationOf } from "#lib/hockey/strength.ts";
import { type GameTotals, TEAM_INDEX } from "./ledger.ts";
import type { EventCount } from "./sums.ts";

function zoneStart(x: number, side: Side): EventCount {
  if (Math.abs(x) <= RINK.blueLine) return "nz_starts";
  return x * attackSign(side) > 0 ? "oz_starts" : "dz_starts";
}

/** Adds the plays that are not a team's own attempts: faceoffs, hits, penalties, blocks and turnovers. */
export function addEvents({ game, skaters, teams }: GameTotals): void {
  const faceoffAt = new Map<number, GameEvent>();

  function credit(event: GameEvent, side: Side, playerId: number | null, sum: EventCount, amount = 1): void {
    const strength = situationOf(event, side);
    const skater = skaters.indexOf(playerId);
    teams.lines.add(TEAM_INDEX[side], strength, sum, amount);
    if (skaters.members[skater]?.side === side) skaters.lines.add(skater, strength, sum, amount);
  }

  for (const event of game.events) {
    const { side, playerId, opponentId } = event;
    if (side === null) continue;
    switch (event.type) {
      case "faceoff":
        credit(event, side, playerId, "faceoffs_won");
        credit(event, otherSide(side), opponentId, "faceoffs_lost");
        faceoffAt.set(event.second, event);
        if (event.x !== null) for (const each of SIDES) credit(event, each, null, zoneStart(event.x, each));
        break;
      case "hit":
        credit(event, side, playerId, "hits");
        credit(event, otherSide(side), opponentId, "hits_taken");
        break;
      case "penalty":
        credit(event, side, playerId, "penalties");
        credit(event, side, playerId, "pim", event.penaltyMinutes);
        credit(event, otherSide(side), opponentId, "penalties_drawn");
        break;
      case "block":
        // An attempt that hits a teammate is nobody's block.
        if (skaters.members[skaters.indexOf(opponentId)]?.side !== side) {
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
    const faceoff = faceoffAt.get(start);
    if (!faceoff || faceoff.x === null) continue;
    const skater = skaters.indexOf(playerId);
    if (skater < 0) continue;
    const { side } = skaters.members[skater];
    skaters.lines.add(skater, situationOf(faceoff, side), zoneStart(faceoff.x, side));
  }
}
