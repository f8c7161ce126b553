import { greatest, groups, sum } from "d3-array";
import type { PositionGroup } from "#lib/hockey/game.ts";

/** A team's regulars at each position. */
export const REGULARS: Record<PositionGroup, number> = { F: 13, D: 7, G: 2 };

interface Spell {
  playerId: number;
  teamId: number;
  role: PositionGroup;
  /** Ice time, or what stands in for it. */
  usage: number;
}

/**
 * The ids of those outside their team's regulars by ice time. A traded player is ranked on his whole season, with the
 * team that he played most for. Where that leaves fewer than one a team, the least used regulars make up the number.
 */
export function replacementPlayers(spells: readonly Spell[]): Set<number> {
  const teams = new Set(spells.map(({ teamId }) => teamId)).size;
  const players = groups(spells, ({ playerId }) => playerId)
    .map(([, own]) => ({
      ...(greatest(own, ({ usage }) => usage) as Spell),
      usage: sum(own, ({ usage }) => usage),
    }))
    .sort((a, b) => b.usage - a.usage || a.playerId - b.playerId);
  const chosen = groups(players, ({ role }) => role).flatMap(([role, peers]) => {
    const outside = groups(peers, ({ teamId }) => teamId).flatMap(([, own]) => own.slice(REGULARS[role]));
    const leastUsed = peers.filter((peer) => !outside.includes(peer)).reverse();
    return [...outside, ...leastUsed.slice(0, Math.max(0, teams - outside.length))];
  });
  return new Set(chosen.map(({ playerId }) => playerId));
}
