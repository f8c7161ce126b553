// The import's heavy steps. They take and give plain data, so they can run on any thread.
import { encodeGame } from "#lib/db/game-store.ts";
import type { GameRow } from "#lib/db/writers/games.ts";
import type { FileIdentity } from "#lib/feeds/adapter.ts";
import { identifyByContent } from "#lib/feeds/adapters.ts";
import { type Assembly, assembleGame, type GameFiles } from "#lib/feeds/assemble-game.ts";
import { type SetAsideFile, unlessRefused } from "#lib/feeds/errors.ts";
import { hashOf } from "#lib/feeds/feed-file.ts";

export type IdentifiedFile = FileIdentity & { path: string };

export type GameOutcome =
  Exclude<Assembly, { status: "parsed" }> | { status: "parsed"; setAside: SetAsideFile[]; row: GameRow };

export function identifyFiles(paths: string[]): { identified: IdentifiedFile[]; setAside: SetAsideFile[] } {
  const setAside: SetAsideFile[] = [];
  const identified = paths.flatMap((path) => {
    const identity = unlessRefused(
      () => identifyByContent(path),
      (cause) => setAside.push({ path, cause }),
    );
    return identity ? [{ ...identity, path }] : [];
  });
  return { identified, setAside };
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
