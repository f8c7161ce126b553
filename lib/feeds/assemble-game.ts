import { existsSync, rmSync } from "node:fs";
import type { Game } from "#lib/hockey/game.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import type { ReadPart } from "./adapter.ts";
import { adapterOf, PARSER_VERSION } from "./adapters.ts";
import { type ArchivedPart, gamePartPath, isWaiting, leagueFilePath, store, waitingPath } from "./archive.ts";
import { lacking } from "./archive-gaps.ts";
import { expectGame, type SetAsideFile, SkippedGame, unlessRefused } from "./errors.ts";
import { FeedFile, hashOf } from "./feed-file.ts";
import { joinCharts, withShifts } from "./shift-chart.ts";
import { PartialGame } from "./whole-game.ts";

/** Every file, new or archived, that is about one game. Later ones are newer. */
export interface GameFiles {
  league: LeagueId;
  gameId: number;
  incoming: ArchivedPart[];
  archived: ArchivedPart[];
  /** The `sourceHash` of the game in the database, if it is there. */
  knownSourceHash: string | null;
}

/**
 * `waiting` lacks parts that it needs; `skipped` is preseason or unfinished. `partialInArchive` means that
 * the archive's own copy does not add up, as one that an earlier release took in may not.
 */
export type Assembly = { setAside: SetAsideFile[] } & (
  | { status: "unchanged" | "skipped" }
  | { status: "waiting"; lacks: string[]; partialInArchive: boolean }
  | { status: "parsed"; game: Game; sourceHash: string }
);

interface Candidate {
  part: string;
  file: FeedFile;
}

class MissingPart extends Error {}

const PARSER_MARK = `${PARSER_VERSION}:`;

function sourceHashOf(parts: readonly Candidate[], calendar: FeedFile | null): string {
  const files = parts.toSorted((a, b) => (a.part < b.part ? -1 : 1)).map(({ file }) => file);
  return PARSER_MARK + hashOf(calendar?.bytes ?? "", ...files.map((file) => file.gzipped));
}

/** Whether a stored game was read by another version of the parser. */
export function isStale({ sourceHash }: { sourceHash: string }): boolean {
  return !sourceHash.startsWith(PARSER_MARK);
}

/** Recorded beats estimated, which beats incomplete. */
function shiftQuality(game: Game): number {
  return { recorded: 3, estimated: 2, none: 1 }[game.shiftSource];
}

/** One game's files, newest first, and what became of each. */
class Candidates {
  readonly setAside: SetAsideFile[] = [];
  readonly used: Candidate[] = [];
  /** Those set aside because their game does not add up. */
  readonly partial: Candidate[] = [];
  /** Those not set aside. */
  left: readonly Candidate[];

  constructor(candidates: readonly Candidate[]) {
    this.left = candidates.toReversed();
  }

  /** Runs `work` on some files, and sets them aside if it refuses them. */
  try<T>(candidates: readonly Candidate[], work: () => T): T | undefined {
    return unlessRefused(work, (cause, error) => {
      if (error instanceof PartialGame) this.partial.push(...candidates);
      for (const { file } of candidates) this.setAside.push({ path: file.path, cause });
      this.left = this.left.filter((candidate) => !candidates.includes(candidate));
    });
  }

  /** A copy saved before the game ended gives way to an older, finished one. */
  read: ReadPart = (part, parse) => {
    let skipped: SkippedGame | undefined;
    for (const candidate of this.left.filter((left) => left.part === part)) {
      try {
        const parsed = this.try([candidate], () => parse(candidate.file));
        if (parsed === undefined) continue;
        this.used.push(candidate);
        return parsed;
      } catch (error) {
        if (!(error instanceof SkippedGame)) throw error;
        skipped = error;
      }
    }
    throw skipped ?? new MissingPart();
  };

  /** Every way to take one file of each part, newest first. */
  combinations(parts: readonly string[]): Candidate[][] {
    return parts.reduce<Candidate[][]>(
      (sets, part) => sets.flatMap((set) => this.left.filter((c) => c.part === part).map((c) => [...set, c])),
      [[]],
    );
  }
}

function withBestShifts(game: Game, candidates: Candidates): Game {
  let best = { game, quality: 0, from: [] as Candidate[] };
  for (const format of adapterOf(game.league).shiftFormats) {
    const parts = Object.keys(format);
    const combinations = candidates.combinations(parts);
    // Half of a pair is archived, to wait for the other.
    if (combinations.length === 0) {
      candidates.used.push(...parts.flatMap((part) => candidates.combinations([part])[0] ?? []));
    }
    for (const from of combinations) {
      const chart = candidates.try(from, () =>
        joinCharts(from.map(({ part, file }) => format[part](file, game))),
      );
      if (!chart?.rows.length) continue;
      const shifted = withShifts(game, chart);
      if (shiftQuality(shifted) > best.quality)
        best = { game: shifted, quality: shiftQuality(shifted), from };
    }
  }
  candidates.used.push(...best.from);
  return best.game;
}

function openCalendar(root: string, league: LeagueId): FeedFile | null {
  const name = adapterOf(league).calendar;
  const path = name && leagueFilePath(root, { league, season: null, name });
  return path && existsSync(path) ? new FeedFile(path) : null;
}

function assembleNewest(root: string, files: GameFiles): Assembly {
  const { league, gameId } = files;
  const open = ({ part, path }: ArchivedPart) => ({ part, file: new FeedFile(path) });
  const archived = files.archived.map(open);
  const fresh = files.incoming.map(open).filter(({ part, file }, index, all) => {
    // An archived copy still has to outrank the older files that come with it.
    const alone = !all.some((other, at) => at < index && other.part === part);
    return !alone || !archived.some((old) => old.part === part && old.file.sameBodyAs(file));
  });
  const calendar = openCalendar(root, league);
  const candidates = new Candidates([...archived, ...fresh]);
  const { setAside } = candidates;
  if (
    fresh.length === 0 &&
    candidates.try([], () => sourceHashOf(archived, calendar)) === files.knownSourceHash
  ) {
    return { status: "unchanged", setAside };
  }

  let game: Game;
  try {
    game = adapterOf(league).readGame(
      (part, parse) => candidates.read(part, (file) => expectGame(parse(file), gameId)),
      calendar,
    );
  } catch (error) {
    if (error instanceof SkippedGame) return { status: "skipped", setAside };
    if (!(error instanceof MissingPart)) throw error;
    for (const candidate of candidates.left.filter((left) => fresh.includes(left)).reverse()) {
      const { part, file } = candidate;
      candidates.try([candidate], () => store(waitingPath(root, { league, gameId, part }, file), file));
    }
    const lacks = lacking(adapterOf(league).gameParts, candidates.left);
    const partialInArchive = candidates.partial.some((candidate) => archived.includes(candidate));
    return { status: "waiting", lacks, partialInArchive, setAside };
  }

  game = withBestShifts(game, candidates);
  const kept = candidates.used.map(({ part, file }) => {
    const path = gamePartPath(root, game, part);
    return { part, path, file: store(path, file) };
  });
  // A part with no better file stays: it may be damaged and yet be mended, or be half of a pair.
  for (const { part, file } of archived) {
    if (kept.some((best) => best.part === part && best.path !== file.path))
      rmSync(file.path, { force: true });
  }
  return { status: "parsed", game, sourceHash: sourceHashOf(kept, calendar), setAside };
}

/** Reads one game from the best of its files, and archives those. */
export function assembleGame(root: string, files: GameFiles): Assembly {
  const newest = assembleNewest(root, files);
  if (newest.status !== "waiting" || newest.setAside.length === 0) return newest;
  // A corrected file may disagree with its partner. The old pair stands until the other is corrected too.
  const settled = (parts: ArchivedPart[]) => parts.filter(({ path }) => !isWaiting(path));
  const archived = settled(files.archived);
  const incoming = archived.length > 0 ? [] : settled(files.incoming);
  const older = assembleNewest(root, { ...files, archived, incoming });
  if (older.status === "waiting") return { ...newest, partialInArchive: older.partialInArchive };
  return { ...older, setAside: newest.setAside };
}
