import { deleteGame, type GameRow, upsertGames } from "#lib/db/imports/write.ts";
import { listImportedGames } from "#lib/db/operations/queries.ts";
import type { Writer } from "#lib/db/transaction.ts";
import { type ArchivedPart, archiveRoot, gameKey, listArchive, partsByGame } from "#lib/feeds/archive.ts";
import type { IncompleteGame } from "#lib/feeds/archive-gaps.ts";
import { type GameFiles, isStale } from "#lib/feeds/assemble-game.ts";
import type { SetAsideFile } from "#lib/feeds/errors.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import type { JobContext } from "#workers/context.ts";
import { inBatches, type RunTask } from "./import-threads.ts";

export interface GamesImported {
  /** Those whose games the files bear on, changed or not: an earlier run may have stopped before publishing. */
  leagues: LeagueId[];
  setAside: SetAsideFile[];
  /** New or changed. */
  imported: number;
  unchanged: number;
  /** Preseason or unfinished. */
  skipped: number;
  /** Kept in the archive until the rest of their files come. */
  waiting: IncompleteGame[];
}

/** Whether an upgrade has left games that the next import would read again from the archive. */
export async function hasStaleGames({ db, home }: JobContext): Promise<boolean> {
  const stale = (await listImportedGames(db)).filter(isStale);
  if (stale.length === 0) return false;
  const archived = partsByGame(listArchive(archiveRoot(home)));
  return stale.some(({ league, id }) => archived.has(gameKey(league, id)));
}

/** Imports the games that `incoming` is about, and every archived game that is stale or of a league in `reread`. */
export async function importGameFiles(
  { home, progress }: JobContext,
  tx: Writer,
  run: RunTask,
  incoming: readonly ArchivedPart[],
  reread: ReadonlySet<LeagueId>,
): Promise<GamesImported> {
  const root = archiveRoot(home);
  const known = new Map((await listImportedGames(tx)).map((row) => [gameKey(row.league, row.id), row]));
  const [fresh, kept] = [partsByGame(incoming), partsByGame(listArchive(root))];
  const due = [...new Map([...fresh, ...kept])].flatMap(([key, [{ league, gameId }]]): GameFiles[] => {
    const row = known.get(key);
    if (!fresh.has(key) && !reread.has(league) && !(row && isStale(row))) return [];
    const files = { incoming: fresh.get(key) ?? [], archived: kept.get(key) ?? [] };
    return [{ league, gameId, ...files, knownSourceHash: row?.sourceHash ?? null }];
  });

  const result: GamesImported = {
    leagues: [],
    setAside: [],
    imported: 0,
    unchanged: 0,
    skipped: 0,
    waiting: [],
  };
  const bar = progress("Importing games", due.length);
  await inBatches(due, async (batch) => {
    const rows: GameRow[] = [];
    for (const [index, outcome] of (await run("importGames", { root, batch })).entries()) {
      const { league, gameId, archived } = batch[index];
      const { status, setAside } = outcome;
      const row = status === "parsed" ? outcome.row : null;
      const before = known.get(gameKey(league, gameId));
      if ((row || before) && !result.leagues.includes(league)) result.leagues.push(league);
      result.setAside.push(...setAside.map((file) => ({ ...file, league, gameId })));
      if (row) {
        result[row.contentHash === before?.contentHash ? "unchanged" : "imported"]++;
        // A buffer comes back from a thread as plain bytes.
        if (row.sourceHash !== before?.sourceHash) rows.push({ ...row, body: Buffer.from(row.body) });
      }
      if (status === "unchanged" || status === "skipped") result[status]++;
      if (status === "waiting" && setAside.length === 0)
        result.waiting.push({ league, gameId, lacks: outcome.lacks });
      // A calendar has shown that an archived game does not count, or a newer parser that it does not add up.
      const isWithdrawn = status === "waiting" ? outcome.partialInArchive : status === "skipped";
      if (isWithdrawn && before && archived.length > 0) await deleteGame(tx, league, gameId);
    }
    await upsertGames(tx, rows);
    bar.advance(batch.length);
  }).finally(() => bar.finish());
  return result;
}
