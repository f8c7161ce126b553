import { and, desc, eq, lte } from "drizzle-orm";
import type { TrainingGame } from "#lib/walk/steps.ts";
import { concatShots, SHOT_BYTES, viewShots } from "#lib/xg/shot-columns.ts";
import { isAnyOf } from "../any-of.ts";
import { chunks } from "../chunks.ts";
import type { Reader } from "../transaction.ts";
import { scoredGames, trainingGames } from "./schema.ts";

const OFFSET_BYTES = Float64Array.BYTES_PER_ELEMENT;
const GAMES_PER_QUERY = 500;

/** The offsets, then each column in turn. The snapshot's recipe names the columns. */
export function packTrainingGame({ shots, offsets }: TrainingGame): Buffer {
  const columns = concatShots([shots]).gameId.buffer;
  return Buffer.concat([new Uint8Array(offsets.slice().buffer), new Uint8Array(columns)]);
}

function unpackTrainingGame(packed: Buffer): TrainingGame {
  const length = packed.length / (OFFSET_BYTES + SHOT_BYTES);
  // A copy, since typed arrays must be aligned and a pooled Buffer need not be.
  const { buffer } = new Uint8Array(packed);
  return {
    offsets: new Float64Array(buffer, 0, length),
    shots: viewShots(buffer, length * OFFSET_BYTES, length),
  };
}

/** Every unblocked attempt of these games, with the offsets it was scored under, in the order given. */
export async function readTrainingGames(
  db: Reader,
  snapshotId: number,
  gameIds: readonly number[],
): Promise<TrainingGame[]> {
  const found = new Map<number, TrainingGame>();
  for (const wanted of chunks(gameIds, GAMES_PER_QUERY)) {
    const rows = await db
      .select({ gameId: trainingGames.gameId, packed: trainingGames.packed })
      .from(trainingGames)
      .where(and(eq(trainingGames.snapshotId, snapshotId), isAnyOf(trainingGames.gameId, wanted)));
    for (const { gameId, packed } of rows) found.set(gameId, unpackTrainingGame(packed));
  }
  return gameIds.map((id) => {
    const game = found.get(id);
    if (!game) throw new Error(`Game ${id} is not in snapshot ${snapshotId}`);
    return game;
  });
}

/** The last `count` games up to and including a date, oldest first. */
export async function readLatestTrainingGames(
  db: Reader,
  snapshotId: number,
  through: string,
  count: number,
): Promise<TrainingGame[]> {
  const { gameId, date, startTime } = scoredGames;
  const latest = await db
    .select({ gameId })
    .from(scoredGames)
    .where(and(eq(scoredGames.snapshotId, snapshotId), lte(date, through)))
    .orderBy(desc(date), desc(startTime), desc(gameId))
    .limit(count);
  return readTrainingGames(db, snapshotId, latest.map((game) => game.gameId).reverse());
}
