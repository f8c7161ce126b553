import { mean, sum } from "d3-array";
import { isUnblockedAttempt, otherSide, type RosterSpot, SIDES } from "#lib/hockey/game.ts";
import { situationOf } from "#lib/hockey/strength.ts";
import { recordFrom } from "#lib/stats/record-from.ts";
import type { Substint, ValuedGame } from "./substints.ts";
import { minorsCharged } from "./war/box-score.ts";
import { WAR_PARTS, type WarPart } from "./war/player-war.ts";

/** What a player did in one game, in goals above average. The parts add up to `total`. */
export interface GameValue extends Record<WarPart | "total", number> {
  spot: RosterSpot;
}

export interface LeagueAverages {
  /** Expected goals an hour. */
  even: number;
  powerPlay: number;
  goalsPerMinor: number;
}

/** Each side's chances, above the league's rate, are shared equally among the skaters who were on. */
function shareOnIce(
  values: GameValue[],
  substints: readonly Substint[],
  { even, powerPlay }: LeagueAverages,
) {
  for (const substint of substints) {
    const hours = (substint.end - substint.start) / 3600;
    for (const side of SIDES) {
      const [own, opposing] = [substint[side], substint[otherSide(side)]];
      if (own.situation === "en" || own.situation === "pk") continue;
      const isEven = own.situation !== "pp";
      const excess = own.unadjustedXg - hours * (isEven ? even : powerPlay);
      for (const spot of own.skaters) values[spot][isEven ? "offence" : "powerPlay"] += excess / own.count;
      for (const spot of opposing.skaters)
        values[spot][isEven ? "defence" : "penaltyKill"] -= excess / opposing.count;
    }
  }
}

/** Everyone who dressed, but a goalie who faced no shot. Without shifts, a chance counts for its shooter alone. */
export function gameValues(
  { game, xg, unadjustedXg }: ValuedGame,
  substints: readonly Substint[],
  averages: LeagueAverages,
): GameValue[] {
  const nothing = recordFrom(WAR_PARTS, () => 0);
  const values = game.roster.map((spot): GameValue => ({ spot, ...nothing, total: 0 }));
  const byId = new Map(values.map((value) => [value.spot.playerId, value]));
  const add = (playerId: number | null, part: WarPart, goals: number) => {
    const value = byId.get(playerId ?? -1);
    if (value) value[part] += goals;
  };
  shareOnIce(values, substints, averages);
  for (const { offenderId, victimId, minors } of minorsCharged(game)) {
    add(offenderId, "penalties", -minors * averages.goalsPerMinor);
    add(victimId, "penalties", minors * averages.goalsPerMinor);
  }
  game.events.forEach((event, index) => {
    const { playerId, goalieId, side } = event;
    if (!isUnblockedAttempt(event) || !side || goalieId === null) return;
    const goal = Number(event.type === "goal");
    add(playerId, "finishing", goal - unadjustedXg[index]);
    add(goalieId, "goaltending", xg[index] - goal);
    if (substints.length === 0)
      add(playerId, situationOf(event, side) === "pp" ? "powerPlay" : "offence", unadjustedXg[index]);
  });

  const skaters = values.filter(({ spot }) => spot.position !== "G");
  for (const part of substints.length === 0 ? (["offence", "powerPlay"] as const) : []) {
    const average = mean(skaters, (value) => value[part]) ?? 0;
    for (const value of skaters) value[part] -= average;
  }
  return values
    .filter(
      ({ spot }) => spot.position !== "G" || game.events.some((event) => event.goalieId === spot.playerId),
    )
    .map((value) => ({ ...value, total: sum(WAR_PARTS, (part) => value[part]) }))
    .sort((a, b) => b.total - a.total);
}
