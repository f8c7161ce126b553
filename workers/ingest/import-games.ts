import type { Reader, Writer } from "#lib/db/transaction.ts";
import { deleteGame, type GameRow, readGameHashes, upsertGames } from "#lib/db/writers/games.ts";
import type { FeedId } from "#lib/feeds/adapter.ts";
import { type ArchivedPart, archiveRoot, listArchive } from "#lib/feeds/archive.ts";
import { type GameFiles, isStale } from "#lib/feeds/assemble-game.ts";
import type { SetAsideFile } from "#lib/feeds/errors.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import type { JobContext } from "#workers/context.ts";
import { inBatches, type RunTask } from "./import-threads.ts";

export interface GameCounts {
  /** New or changed. */
  imported: number;
  unchanged: number;
  /** Preseason or unfinished. */
  skipped: number;
  /** Kept in the archive until the rest of their files come. */
  waiting: { gameId: number; lacks: string[] }[];
}

export interface GamesImported extends GameCounts {
  leagues: Set<LeagueId>;
  setAside: SetAsideFile[];
}

const keyOf = (feed: FeedId, gameId: number) => `${feed} ${gameId}`;

async function readKnownGames(db: Reader) {
  return new Map((await readGameHashes(db)).map((row) => [keyOf(LEAGUES[row.league].feed, row.id), row]));
}

/** Whether an upgrade has left games that the next import would read again from the archive. */
export async function hasStaleGames({ db, home }: JobContext): Promise<boolean> {
  const stale = new Set([...(await readKnownGames(db))].flatMap(([key, row]) => (isStale(row) ? key : [])));
  return (
    stale.size > 0 &&
    listArchive(archiveRoot(home)).some(
      (file) => file.kind === "game" && stale.has(keyOf(file.feed, file.gameId)),
    )
  );
}

function groupByGame(
  root: string,
  incoming: readonly ArchivedPart[],
  isDue: (file: ArchivedPart) => boolean,
) {
  const groups = new Map<string, GameFiles>();
  const groupOf = ({ feed, gameId }: ArchivedPart) => {
    const key = keyOf(feed, gameId);
    const group = groups.get(key) ?? { feed, gameId, incoming: [], archived: [], knownSourceHash: null };
    groups.set(key, group);
    return group;
  };
  for (const file of incoming) groupOf(file).incoming.push(file);
  for (const file of listArchive(root)) {
    if (file.kind !== "game") continue;
    if (isDue(file) || groups.has(keyOf(file.feed, file.gameId))) groupOf(file).archived.push(file);
  }
  return groups;
}

/** Imports the games that `incoming` is about, and every archived game that is stale or of a feed in `reread`. */
export async function importGameFiles(
  { home, progress }: JobContext,
  tx: Writer,
  run: RunTask,
  incoming: readonly ArchivedPart[],
  reread: ReadonlySet<FeedId>,
): Promise<GamesImported> {
  const root = archiveRoot(home);
  const known = await readKnownGames(tx);
  const groups = groupByGame(root, incoming, ({ feed, gameId }) => {
    const row = known.get(keyOf(feed, gameId));
    return reread.has(feed) || (row !== undefined && isStale(row));
  });
  for (const [key, group] of groups) group.knownSourceHash = known.get(key)?.sourceHash ?? null;

  const result: GamesImported = {
    imported: 0,
    unchanged: 0,
    skipped: 0,
    waiting: [],
    leagues: new Set(),
    setAside: [],
  };
  const bar = progress("Importing games", groups.size);
  await inBatches([...groups.values()], async (batch) => {
    const rows: GameRow[] = [];
    for (const [index, outcome] of (await run("importGames", { root, batch })).entries()) {
      const { feed, gameId, archived } = batch[index];
      const { status, setAside } = outcome;
      const row = status === "parsed" ? outcome.row : null;
      const before = known.get(keyOf(feed, gameId));
      const league = row?.league ?? before?.league;
      if (league) result.leagues.add(league);
      result.setAside.push(...setAside.map((file) => ({ ...file, league })));
      if (row) {
        result[row.contentHash === before?.contentHash ? "unchanged" : "imported"]++;
        // A buffer comes back from a thread as plain bytes.
        if (row.sourceHash !== before?.sourceHash) rows.push({ ...row, body: Buffer.from(row.body) });
      }
      if (status === "unchanged" || status === "skipped") result[status]++;
      if (status === "waiting" && setAside.length === 0)
        result.waiting.push({ gameId, lacks: outcome.lacks });
      // A calendar has shown that an archived game does not count, or a newer parser that it does not add up.
      const isWithdrawn = status === "waiting" ? outcome.partialInArchive : status === "skipped";
      if (isWithdrawn && before && archived.length > 0) await deleteGame(tx, before.league, before.id);
    }
    await upsertGames(tx, rows);
    bar.advance(batch.length);
  }).finally(() => bar.finish());
  return result;
}
