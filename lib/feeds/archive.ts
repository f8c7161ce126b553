// The raw archive: `{root}/{league}/{folder}/{name}.gz`, each file a reply as it came, gzipped.
import {
  createWriteStream,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { threadId } from "node:worker_threads";
import { group } from "d3-array";
import type { Game } from "#lib/hockey/game.ts";
import { LEAGUE_IDS, type LeagueId } from "#lib/hockey/league.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { parseSeason, type Season, seasonCode } from "#lib/hockey/season.ts";
import type { GamePart, LeagueFile } from "./adapter.ts";
import { FeedFile, hashOf } from "./feed-file.ts";
import { nhlGamePart } from "./nhl/game-id.ts";

/** For league files that name no season. */
const UNDATED = "undated";
/** For parts of a game that cannot be read until another part comes. */
const WAITING = "waiting";
const GAME_FILE = /^(\d+)\.(?:[0-9a-f]{12}\.)?(.+)\.gz$/;

export type ArchivedPart = GamePart & { path: string };
export type ArchivedLeagueFile = LeagueFile & { path: string };

export function archiveRoot(home: string): string {
  return join(home, "archive");
}

function seasonFolder(season: Season | null): string {
  return season === null ? UNDATED : String(seasonCode(season));
}

export const FINGERPRINT_LENGTH = 12;

/** Tells apart files that would otherwise replace one another. */
export function fingerprint(file: FeedFile): string {
  return hashOf(file.body).slice(0, FINGERPRINT_LENGTH);
}

export function gamePartPath(root: string, game: Game, part: string): string {
  return join(root, game.league, seasonFolder(game.season), `${game.id}.${part}.gz`);
}

export function waitingPath(
  root: string,
  { league, gameId, part }: Omit<GamePart, "kind">,
  file: FeedFile,
): string {
  return join(root, league, WAITING, `${gameId}.${fingerprint(file)}.${part}.gz`);
}

export function isWaiting(path: string): boolean {
  return basename(dirname(path)) === WAITING;
}

export function leagueFilePath(root: string, { league, season, name }: Omit<LeagueFile, "kind">): string {
  return join(root, league, seasonFolder(season), `${name}.gz`);
}

/** What `store` leaves if it is killed while writing. */
export function isDraft(name: string): boolean {
  return /^\..+\.gz\.\d+-\d+$/.test(name);
}

function draftOf(path: string): string {
  mkdirSync(dirname(path), { recursive: true });
  return join(dirname(path), `.${basename(path)}.${process.pid}-${threadId}`);
}

/**
 * Saves a file unless the same body is there already. Readers see the old file or the new, whole.
 * Not by write-file-atomic, which takes a short write on a full disk for a whole one, and puts it in place.
 */
export function store(path: string, file: FeedFile): FeedFile {
  const stored = new FeedFile(path);
  if (existsSync(path) && stored.sameBodyAs(file)) return stored;
  const draft = draftOf(path);
  try {
    // A copy that is about to replace another reaches the disk first. The rest are synced together, later.
    writeFileSync(draft, file.gzipped, { flush: existsSync(path) || isWaiting(file.path) });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
  return file;
}

/** As `store`, for a file too large to hold. */
export async function storeStream(path: string, gzipped: AsyncIterable<Buffer> | Iterable<Buffer>) {
  const draft = draftOf(path);
  try {
    await pipeline(gzipped, createWriteStream(draft, { flush: true }));
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** NaN for a file that has gone, as one may while another process imports. */
export const changedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Number.NaN;

/** Sorted, and without drafts and other hidden files. Empty if there is no such folder. */
export function visibleNames(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder)
    .filter((name) => !name.startsWith("."))
    .sort();
}

export function* leagueFolder(root: string, league: LeagueId): Generator<ArchivedPart | ArchivedLeagueFile> {
  for (const folder of visibleNames(join(root, league))) {
    const season = parseSeason(folder);
    if (season === null && folder !== UNDATED && folder !== WAITING) continue;
    const directory = join(root, league, folder);
    const names = visibleNames(directory);
    const savedAt = (name: string) => changedAt(join(directory, name));
    if (folder === WAITING) names.sort((a, b) => savedAt(a) - savedAt(b));
    // Up to version 0.2.0, simulated games waited in the NHL's folder.
    const isShared = folder === WAITING && LEAGUES[league].feed.format === "nhl";
    for (const name of names) {
      const path = `${directory}/${name}`;
      const match = GAME_FILE.exec(name);
      if (match && isShared) yield { ...nhlGamePart(Number(match[1]), match[2]), path };
      else if (match) yield { kind: "game", league, gameId: Number(match[1]), part: match[2], path };
      else if (name.endsWith(".gz")) yield { kind: "league", league, season, name: name.slice(0, -3), path };
    }
  }
}

/** Everything in the archive, oldest season first. */
export function listArchive(root: string): (ArchivedPart | ArchivedLeagueFile)[] {
  return LEAGUE_IDS.flatMap((league) => [...leagueFolder(root, league)]);
}

/** Leagues may share game ids. */
export const gameKey = (league: LeagueId, gameId: number) => `${league} ${gameId}`;

/** Each game's files among `files`, by `gameKey` and in the order given. */
export function partsByGame(
  files: readonly (ArchivedPart | ArchivedLeagueFile)[],
): Map<string, ArchivedPart[]> {
  return group(
    files.filter((file) => file.kind === "game"),
    ({ league, gameId }) => gameKey(league, gameId),
  );
}
