import { groups, sum } from "d3-array";
import type { Shots } from "../shots.ts";

/** Each arena starts from this many shots of no bias. */
const PRIOR_SHOTS = 500;
const CYCLES = 6;

/**
 * By home team's id: the quality of shots, both sides', in its road games over that in its home games.
 * Below 1, the arena records shots too close. Road games are read through their own arenas' multipliers,
 * hence the cycles.
 */
export function rinkMultipliers(
  shots: Shots,
  rows: readonly number[],
  xgOf: (row: number) => number,
): Record<number, number> {
  const all = groups(rows, (row) => shots.gameId[row]).map(([, own]) => ({
    home: shots.homeTeamId[own[0]],
    away: shots.awayTeamId[own[0]],
    shots: own.length,
    xg: sum(own, xgOf),
  }));
  const multipliers: Record<number, number> = Object.fromEntries(all.map((game) => [game.home, 1]));
  const teams = Object.keys(multipliers).map(Number);

  for (let cycle = 0; cycle < CYCLES; cycle++) {
    for (const team of teams) {
      const home = all.filter((game) => game.home === team);
      const road = all.filter((game) => game.away === team);
      if (road.length === 0) continue;
      const homeShots = sum(home, (game) => game.shots);
      const roadShots = sum(road, (game) => game.shots);
      const homeQuality = sum(home, (game) => game.xg) / homeShots;
      const roadQuality = sum(road, (game) => game.xg * multipliers[game.home]) / roadShots;
      const evidence = Math.min(homeShots, roadShots);
      multipliers[team] = 1 + ((roadQuality / homeQuality - 1) * evidence) / (evidence + PRIOR_SHOTS);
    }
  }
  return multipliers;
}
