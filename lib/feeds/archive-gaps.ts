import type { Game } from "#lib/hockey/game.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { adapterOf } from "./adapters.ts";
import { gameKey, isWaiting, listArchive, partsByGame } from "./archive.ts";

type ImportedGame = Pick<Game, "league" | "id" | "shiftSource">;

export interface IncompleteGame {
  league: LeagueId;
  gameId: number;
  /** Parts, as their names end in the archive. */
  lacks: string[];
}

export function describeIncomplete({ league, gameId, lacks }: IncompleteGame): string {
  return `${LEAGUES[league].name} game ${gameId} lacks ${lacks.join(" and ")}`;
}

export interface ArchiveGaps {
  /** The archive has some of their parts, which are of no use until the rest come. */
  waiting: IncompleteGame[];
  /** The database holds them, and the archive could not restore them as they are. */
  missing: IncompleteGame[];
}

export const lacking = (parts: readonly string[], held: readonly { part: string }[]) =>
  parts.filter((part) => !held.some((file) => file.part === part));

/** Sets the archive's file names against the imported games. It opens no file. */
export function findArchiveGaps(root: string, imported: readonly ImportedGame[]): ArchiveGaps {
  const filesByGame = partsByGame(listArchive(root));
  const gaps: ArchiveGaps = { waiting: [], missing: [] };
  const note = (kind: keyof ArchiveGaps, game: IncompleteGame) => {
    if (game.lacks.length > 0) gaps[kind].push(game);
  };

  for (const { league, id: gameId, shiftSource } of imported) {
    const { gameParts, shiftFormats } = adapterOf(league);
    const files = filesByGame.get(gameKey(league, gameId)) ?? [];
    filesByGame.delete(gameKey(league, gameId));
    const charts = shiftFormats.map(Object.keys).map((parts) => ({ parts, lacks: lacking(parts, files) }));
    const halfChart = charts.find(({ parts, lacks }) => lacks.length > 0 && lacks.length < parts.length);
    const lostShifts = shiftSource !== "none" && charts.every(({ lacks }) => lacks.length > 0);
    const shiftParts = lostShifts ? (halfChart ?? charts[0]).lacks : [];
    note("missing", { league, gameId, lacks: [...lacking(gameParts, files), ...shiftParts] });
    if (shiftSource === "none" && halfChart) note("waiting", { league, gameId, lacks: halfChart.lacks });
  }
  for (const files of filesByGame.values()) {
    const [{ league, gameId }] = files;
    if (files.some(({ path }) => isWaiting(path)))
      note("waiting", { league, gameId, lacks: lacking(adapterOf(league).gameParts, files) });
  }
  return gaps;
}
