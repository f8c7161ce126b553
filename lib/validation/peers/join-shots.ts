import type { AttemptKeys } from "../inputs.ts";

/** Game, second and shooter, with the few repeats numbered in order. */
function keysOf({ gameId, second, shooterId }: AttemptKeys): string[] {
  const seen = new Map<string, number>();
  return Array.from(gameId, (game, row) => {
    const key = `${game} ${second[row]} ${shooterId[row]}`;
    const repeat = seen.get(key) ?? 0;
    seen.set(key, repeat + 1);
    return `${key} ${repeat}`;
  });
}

/** For each of our attempts, its row among theirs, or −1. */
export function joinShots(ours: AttemptKeys, theirs: AttemptKeys): Int32Array {
  const rows = new Map(keysOf(theirs).map((key, row) => [key, row]));
  return Int32Array.from(keysOf(ours), (key) => rows.get(key) ?? -1);
}
