import { addPlay, noPlay, type OnIce, playWithout } from "#lib/ratings/on-ice.ts";
import type { Unit } from "#lib/ratings/units.ts";
import { clamp } from "#lib/stats/clamp.ts";
import { share } from "./definition.ts";

/** A skater's 5v5 play for one team with one teammate, and each one's without the other. */
export interface WithWithout {
  teammateId: number;
  teamId: number;
  together: Stretch;
  playerApart: Stretch;
  teammateApart: Stretch;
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
function playBySkater(units: readonly Unit[]): Map<number, OnIce> {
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
