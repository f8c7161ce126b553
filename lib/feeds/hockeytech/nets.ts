import { facesNet, type Game, SIDES, type Side } from "#lib/hockey/game.ts";
import { countRepair } from "#lib/hockey/repairs.ts";
import { setGoalie } from "../events.ts";
import type { ReadRow } from "./rows.ts";

function followNet(rows: readonly ReadRow[], side: Side, game: Pick<Game, "roster" | "repairs">): void {
  const isOwn = (playerId: number | null) =>
    game.roster.some((spot) => spot.playerId === playerId && spot.side === side);
  let goalieId = game.roster.find((spot) => spot.side === side && spot.position === "G")?.playerId ?? null;
  let goalieIn = true;

  for (const { row, event } of rows) {
    if (row.event === "goalie_change" && event.side === side) {
      goalieIn = Boolean(row.details.goalieComingIn?.id);
      goalieId = event.playerId ?? goalieId;
    }
    if (!facesNet(event, side)) {
      setGoalie(event, side, goalieIn);
      continue;
    }
    // A shot row names a goalie even at an empty net, but a shot on an empty net is always a goal.
    const empty = row.event === "goal" && row.details.properties.isEmptyNet && !event.penaltyShot;
    if (!event.penaltyShot && empty === goalieIn) {
      countRepair(game.repairs, empty ? "empty_net" : "goalie_in");
      goalieIn ||= !empty;
    }
    if (isOwn(event.goalieId)) goalieId = event.goalieId;
    else if (!empty) countRepair(game.repairs, "goalie_named");
    event.goalieId = empty ? null : goalieId;
    setGoalie(event, side, event.goalieId !== null);
  }
}

/** Follows the goalie changes through rows in clock order, putting an extra attacker on for each empty net. */
export function setNets(rows: readonly ReadRow[], game: Pick<Game, "roster" | "repairs">): void {
  for (const side of SIDES) followNet(rows, side, game);
}
