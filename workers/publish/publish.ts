import { findPublished } from "#lib/db/published.ts";
import { firstChangedDate, listGamesToScore } from "#lib/db/snapshots/play-order.ts";
import { recipeOf } from "#lib/db/snapshots/recipe.ts";
import {
  analyseSnapshots,
  createSnapshot,
  describeSnapshot,
  listSnapshots,
  makeNewest,
  pruneFits,
  pruneSnapshots,
  publishSnapshot,
} from "#lib/db/snapshots/write.ts";
import { latestCheckpointBefore } from "#lib/db/snapshots/write-checkpoints.ts";
import {
  type Reader,
  readTransaction,
  takeLock,
  type Writer,
  writeTransaction,
} from "#lib/db/transaction.ts";
import type { League } from "#lib/hockey/league.ts";
import type { Release } from "#lib/walk/release.ts";
import type { JobContext } from "../context.ts";
import { canReplace } from "../datasets/plan.ts";
import { DATASETS } from "../datasets/registry.ts";
import { runWithGames } from "../datasets/run.ts";
import { type ReleaseChoice, usualRelease } from "../releases.ts";
import { scoreGames } from "./score-games.ts";

const GAMES_THAT_SHIFT_STATISTICS = 200;
const WITH_GAMES = DATASETS.filter(({ withGames }) => withGames);

export interface Publication {
  /** Whether the league's newest snapshot is another one, or has other games. */
  changed: boolean;
  gamesScored: number;
}

function withWalkLock<T>({ db }: JobContext, league: League, work: (tx: Writer) => Promise<T>): Promise<T> {
  return writeTransaction(db, async (tx) => {
    await takeLock(tx, `walk ${league.id}`);
    return work(tx);
  });
}

/**
 * Brings a league up to date with the imported games and the chosen release, in one transaction. A night continues
 * the published snapshot from its last good checkpoint. A rebuild fills a new one, which waits for its datasets.
 */
export async function publishLeague(
  context: JobContext,
  league: League,
  choose: ReleaseChoice = usualRelease,
): Promise<Publication> {
  const publication = await withWalkLock(context, league, async (tx) => {
    const { release, adopt } = await choose(context.home, league);
    const built = await bringUpToDate(context, tx, league, release);
    const [snapshot] = await listSnapshots(tx, league.id);
    if (snapshot) {
      await runWithGames(context, { db: tx, league, snapshot }, WITH_GAMES);
      await publishIfWhole(tx, league);
    }
    // Before the commit: if that is lost, the next run builds the same again.
    await adopt?.();
    return built;
  });
  await withWalkLock(context, league, async (tx) => {
    await pruneSnapshots(tx, league.id);
    // A fit made ahead is good until the games change.
    if (publication.changed) await pruneFits(tx, league.id);
  });
  return publication;
}

/** Whether a league's newest snapshot is a rebuild that readers have not been moved to. */
export async function hasWaitingRebuild(db: Reader, league: League): Promise<boolean> {
  const [newest] = await listSnapshots(db, league.id);
  return newest?.id !== (await findPublished(db, league.id))?.id;
}

/** Moves readers to a rebuild that was waiting for its datasets, if it now has them. */
export async function publishRebuild(context: JobContext, league: League): Promise<void> {
  // Asked before the lock is taken, so that an ordinary night's datasets never wait for it.
  if (!(await hasWaitingRebuild(context.db, league))) return;
  await withWalkLock(context, league, (tx) => publishIfWhole(tx, league));
  await withWalkLock(context, league, (tx) => pruneSnapshots(tx, league.id));
}

/** Publishes the newest snapshot, unless readers would lose a dataset by it. A league's first has none to lose. */
async function publishIfWhole(tx: Writer, league: League): Promise<void> {
  const [snapshot] = await listSnapshots(tx, league.id);
  const published = await findPublished(tx, league.id);
  if (snapshot.id === published?.id) return;
  if (!published || (await canReplace({ db: tx, league, snapshot }, published.id, DATASETS))) {
    await publishSnapshot(tx, snapshot);
  }
}

function bringUpToDate(
  context: JobContext,
  tx: Writer,
  league: League,
  release: Release,
): Promise<Publication> {
  // Games are read through a view of their own, so that an import meanwhile is left whole for the next run.
  return readTransaction(context.db, async (source) => {
    const recipe = recipeOf(league, release);
    const snapshots = await listSnapshots(tx, league.id);
    const existing = snapshots.find((snapshot) => snapshot.recipe === recipe);
    const changedOn = existing ? await firstChangedDate(source, league.id, existing.id) : null;
    if (existing && changedOn === null) {
      const changed = existing !== snapshots[0];
      if (changed) await makeNewest(tx, existing.id);
      return { changed, gamesScored: 0 };
    }

    const from = existing && changedOn ? await latestCheckpointBefore(tx, existing.id, changedOn) : null;
    const games = await listGamesToScore(source, league.id, from?.date ?? null);
    if (!from && games.length === 0) return { changed: false, gamesScored: 0 };
    const snapshotId = existing && from ? existing.id : await createSnapshot(tx, league.id, release, recipe);
    await scoreGames(context, tx, source, { league, release, snapshotId, from, games });
    if (games.length >= GAMES_THAT_SHIFT_STATISTICS) await analyseSnapshots(tx);
    await describeSnapshot(tx, snapshotId);
    return { changed: true, gamesScored: games.length };
  });
}
