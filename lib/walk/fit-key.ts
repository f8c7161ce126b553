import { createHash } from "node:crypto";
import { stringify } from "safe-stable-stringify";
import { concatShots } from "#lib/xg/shot-columns.ts";
import { FACT_COLUMNS, FEATURE_COLUMNS } from "#lib/xg/shots.ts";
import type { TrainingGame } from "./steps.ts";

const KEY_LENGTH = 32;

/** A hash of plain JSON, whatever the order of its objects' keys. */
export function keyOf(parts: unknown[]): string {
  return createHash("sha256").update(stringify(parts)).digest("hex").slice(0, KEY_LENGTH);
}

/** A hash of a run of games as they were imported. */
export function gamesKeyOf(games: readonly { gameId: number; revision: number }[]): string {
  return keyOf(games.map(({ gameId, revision }) => [gameId, revision]));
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
