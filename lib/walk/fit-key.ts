import { createHash } from "node:crypto";
import { concatShots } from "#lib/xg/shot-columns.ts";
import { FACT_COLUMNS, FEATURE_COLUMNS } from "#lib/xg/shots.ts";
import type { TrainingGame } from "./steps.ts";

const KEY_LENGTH = 32;

export function keyOf(parts: unknown): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, KEY_LENGTH);
}

/** Extends the key of every game so far by one day's games, so that no fit has to hash its whole window. */
export function chainKey(previous: string, games: readonly TrainingGame[]): string {
  const hash = createHash("sha256").update(
    JSON.stringify([previous, games.map((game) => game.shots.length)]),
  );
  const shots = concatShots(games.map((game) => game.shots));
  for (const name of [...FACT_COLUMNS, ...FEATURE_COLUMNS]) hash.update(shots[name]);
  for (const game of games) hash.update(game.offsets);
  return hash.digest("hex").slice(0, KEY_LENGTH);
}
