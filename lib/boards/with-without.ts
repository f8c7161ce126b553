import { playWithout } from "#lib/ratings/on-ice.ts";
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

function stretchOf({ seconds, xgf, xga }: Pick<Unit, "seconds" | "xgf" | "xga">): Stretch {
  const xgShare = clamp(share(xgf, xga), 0, 1);
  return {
    minutes: seconds / 60,
    xgShare: seconds < FEWEST_SECONDS || Number.isNaN(xgShare) ? null : xgShare,
  };
}

/** From the skater's duos and his teams' single skaters. The teammates he played most with come first. */
export function withWithout(playerId: number, units: readonly Unit[]): WithWithout[] {
  const alone = (id: number | undefined, teamId: number) =>
    units.find((unit) => unit.kind === "skater" && unit.teamId === teamId && unit.playerIds[0] === id);
  return units
    .filter(({ kind, playerIds }) => kind === "duo" && playerIds.includes(playerId))
    .sort((a, b) => b.seconds - a.seconds)
    .flatMap((duo) => {
      const { teamId } = duo;
      const player = alone(playerId, teamId);
      const teammate = alone(
        duo.playerIds.find((id) => id !== playerId),
        teamId,
      );
      if (!player || !teammate) return [];
      return {
        teammateId: teammate.playerIds[0],
        teamId,
        together: stretchOf(duo),
        playerApart: stretchOf(playWithout(player, duo)),
        teammateApart: stretchOf(playWithout(teammate, duo)),
      };
    });
}
