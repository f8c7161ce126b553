import { range, sort } from "d3-array";
import type { Position } from "#lib/hockey/game.ts";
import { addPlay, noPlay, type OnIce, playWithout } from "#lib/ratings/on-ice.ts";
import type { Unit } from "#lib/ratings/units.ts";
import { clamp } from "#lib/stats/clamp.ts";
import { share } from "./definition.ts";
import type { ValuedRow } from "./rows.ts";

/** A skater's 5v5 play for one team with one teammate, and each one's without the other. */
export interface WithWithout {
  teammateId: number;
  teamId: number;
  together: Stretch;
  playerApart: Stretch;
  teammateApart: Stretch;
}

/** A team's 5v5 play with each choice of some of its skaters on the ice. */
export interface Together {
  team: string;
  playerIds: number[];
  /** All the team's, by last name. */
  skaters: { id: number; name: string; shortName: string; position: Position }[];
  rows: { on: number[]; off: number[]; values: ValuedRow["values"] }[];
}

interface Stretch {
  minutes: number;
  xgShare: number | null;
}

/** Under a minute apart, a share is only rounding and luck. */
const FEWEST_SECONDS = 60;

function stretchOf({ seconds, xgf, xga }: OnIce): Stretch {
  const xgShare = clamp(share(xgf, xga), 0, 1);
  return {
    minutes: seconds / 60,
    xgShare: seconds < FEWEST_SECONDS || Number.isNaN(xgShare) ? null : xgShare,
  };
}

/** Each skater's play in some of a team's units. */
export function playBySkater(units: readonly Unit[]): Map<number, OnIce> {
  const plays = new Map<number, OnIce>();
  for (const unit of units)
    for (const id of unit.playerIds) plays.set(id, addPlay(plays.get(id) ?? noPlay(), unit));
  return plays;
}

/** From one team's fives, or else its duos and single skaters. */
export function withEachTeammate(playerId: number, teamId: number, units: readonly Unit[]): WithWithout[] {
  const whole = playBySkater(units.filter(({ kind }) => kind !== "duo"));
  const shared = playBySkater(units.filter(({ playerIds }) => playerIds.includes(playerId)));
  shared.delete(playerId);
  const apart = (id: number, together: OnIce) => stretchOf(playWithout(whole.get(id) ?? together, together));
  return Array.from(shared, ([teammateId, together]) => ({
    teammateId,
    teamId,
    together: stretchOf(together),
    playerApart: apart(playerId, together),
    teammateApart: apart(teammateId, together),
  }));
}

/** A team's play with each choice of these skaters on and the others off, from all of them on to none. */
export function withOrWithout(playerIds: readonly number[], fives: readonly Unit[]) {
  const choices = range(2 ** playerIds.length).map((absent) => ({
    on: playerIds.filter((_, place) => !(absent & (1 << place))),
    play: noPlay(),
  }));
  for (const five of fives) {
    const absent = playerIds.reduce(
      (bits, id, place) => bits | (five.playerIds.includes(id) ? 0 : 1 << place),
      0,
    );
    addPlay(choices[absent].play, five);
  }
  return sort(
    choices,
    ({ on }) => -on.length,
    ({ on }) => on.map((id) => playerIds.indexOf(id)).join(),
  );
}
