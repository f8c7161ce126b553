import type { Random } from "#lib/stats/random.ts";
import { byOdds, normal, ranked } from "./draws.ts";
import type { Player, Role } from "./players.ts";

/** Who dresses for one game. Lines, pairs and units are consecutive players of a list. */
export interface Lineup {
  goalie: Player;
  backup: Player;
  forwards: Player[];
  defence: Player[];
  /** The same forwards, in the order they are trusted on special teams. */
  powerPlay: Player[];
  penaltyKill: Player[];
}

/** A coach's passing view of each player, injuries included. It lasts a few games, and so do his lines. */
export function depthChart(random: Random, players: Player[]): Player[] {
  return ranked(players, (player) => {
    const injured = random() < 0.08;
    return player.standing + (player.role === "G" ? 0.2 : 0.45) * normal(random) - (injured ? 10 : 0);
  });
}

export function lineupOf(random: Random, chart: Player[], isPlayoffs: boolean): Lineup {
  const best = (role: Role, count: number) => chart.filter((player) => player.role === role).slice(0, count);
  const [left, right] = [best("L", 4), best("R", 4)];
  const forwards = best("C", 4).flatMap((centre, line) => [centre, left[line], right[line]]);
  const goalies = best("G", 2);
  const starter = random() < (isPlayoffs ? 0.93 : 0.68) ? 0 : 1;
  return {
    goalie: goalies[starter],
    backup: goalies[1 - starter],
    forwards,
    defence: best("D", 6),
    powerPlay: ranked(forwards, (player) => player.standing),
    penaltyKill: ranked(forwards, (player) => player.gifts.defence - 0.5 * player.standing),
  };
}

/** The next unit over the boards: never the one coming off, and the better ones more often. */
export function nextUnit(random: Random, shares: readonly number[], leaving: number): number {
  return byOdds(
    random,
    shares.map((share, unit) => [unit, unit === leaving ? 0 : share] as const),
  );
}
