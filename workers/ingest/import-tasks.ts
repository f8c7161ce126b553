// The import's heavy steps. They take and give plain data, so they can run on any thread.
import { encodeGame } from "#lib/db/imports/game-store.ts";
import type { GameRow } from "#lib/db/imports/write.ts";
import type { FileIdentity } from "#lib/feeds/adapter.ts";
import { identify } from "#lib/feeds/adapters.ts";
import { type Assembly, assembleGame, type GameFiles } from "#lib/feeds/assemble-game.ts";
import { feedFault, type SetAsideFile } from "#lib/feeds/errors.ts";
import { hashOf } from "#lib/feeds/feed-file.ts";

export type IdentifiedFile = (FileIdentity | { kind: "refused"; cause: string }) & { path: string };

export type GameOutcome =
  Exclude<Assembly, { status: "parsed" }> | { status: "parsed"; setAside: SetAsideFile[]; row: GameRow };

export function identifyFiles(paths: string[]): IdentifiedFile[] {
  return paths.map((path) => {
    try {
      return { ...identify(path), path };
    } catch (error) {
      return { kind: "refused", cause: feedFault(error).message, path };
    }
  });
}

export function importGames({ root, batch }: { root: string; batch: GameFiles[] }): GameOutcome[] {
  return batch.map((files) => {
    const assembly = assembleGame(root, files);
    if (assembly.status !== "parsed") return assembly;
    const { status, setAside, game, sourceHash } = assembly;
    const body = encodeGame(game);
    const row: GameRow = {
      league: game.league,
      id: game.id,
      season: game.season,
      date: game.date,
      startTime: new Date(game.startTime),
      playerIds: game.roster.map((spot) => spot.playerId),
      shiftSource: game.shiftSource,
      sourceHash,
      contentHash: hashOf(body),
      body,
    };
    return { status, setAside, row };
  });
}
