import { createHash } from "node:crypto";
import { listPublished } from "#lib/db/published.ts";
import { firstChangedDate, listGamesToScore } from "#lib/db/queries/play-order.ts";
import { readTransaction, takeLock, type Writer, writeTransaction } from "#lib/db/transaction.ts";
import { latestCheckpointBefore } from "#lib/db/writers/checkpoints.ts";
import { saveDigests } from "#lib/db/writers/digests.ts";
import {
  analyseSnapshots,
  createSnapshot,
  listSnapshots,
  makeLive,
  pruneFits,
  pruneSnapshots,
} from "#lib/db/writers/snapshots.ts";
import type { League } from "#lib/hockey/league.ts";
import type { Release } from "#lib/walk/release.ts";
import { PIPELINE_VERSION } from "#lib/walk/version.ts";
import { FACT_COLUMNS, FEATURE_COLUMNS } from "#lib/xg/shots.ts";
import type { JobContext } from "../context.ts";
import { type ReleaseChoice, usualRelease } from "../releases.ts";
import { scoreGames } from "./score-games.ts";

const GAMES_THAT_SHIFT_STATISTICS = 200;

export interface Publication {
  /** Whether readers now see anything new. */
  changed: boolean;
  gamesScored: number;
}

/**
 * Brings what readers see up to date with the imported games and the chosen release, in one transaction.
 * A night continues the snapshot from its last good checkpoint; without one, a new snapshot is filled.
 */
export async function publishLeague(
  context: JobContext,
  league: League,
  choose: ReleaseChoice = usualRelease,
): Promise<Publication> {
  const alone = <T>(work: (tx: Writer) => Promise<T>) =>
    writeTransaction(context.db, async (tx) => {
      await takeLock(tx, `walk ${league.id}`);
      return work(tx);
    });
  const publication = await alone(async (tx) => {
    const { release, adopt } = await choose(context.home, league);
    const built = await bringUpToDate(context, tx, league, release);
    // Before the commit: if that is lost, the next run builds the same again.
    await adopt?.();
    return built;
  });
  await alone(async (tx) => {
    await pruneSnapshots(tx, league.id);
    // A fit made ahead is good until the games change.
    if (publication.changed) await pruneFits(tx, league.id);
  });
  return publication;
}

function bringUpToDate(
  context: JobContext,
  tx: Writer,
  league: League,
  release: Release,
): Promise<Publication> {
  // Games are read through a view of their own, so that an import meanwhile is left whole for the next run.
  return readTransaction(context.db, async (source) => {
    const recipe = recipeOf(release);
    const existing = (await listSnapshots(tx, league.id)).find((snapshot) => snapshot.recipe === recipe);
    const changedOn = existing ? await firstChangedDate(source, league.id, existing.id) : null;
    if (existing && changedOn === null) {
      const changed = !(await listPublished(tx)).some(({ id }) => id === existing.id);
      if (changed) await makeLive(tx, league.id, existing.id);
      await saveDigests(tx, league, existing, []);
      return { changed, gamesScored: 0 };
    }

    const from = existing && changedOn ? await latestCheckpointBefore(tx, existing.id, changedOn) : null;
    const games = await listGamesToScore(source, league.id, from?.date ?? null);
    if (!from && games.length === 0) return { changed: false, gamesScored: 0 };
    const snapshotId = existing && from ? existing.id : await createSnapshot(tx, league.id, release, recipe);
    const seasons = await scoreGames(context, { tx, source, league, release, snapshotId, from, games });
    if (games.length >= GAMES_THAT_SHIFT_STATISTICS) await analyseSnapshots(tx);
    await saveDigests(tx, league, await makeLive(tx, league.id, snapshotId), seasons);
    return { changed: true, gamesScored: games.length };
  });
}

function recipeOf(release: Release): string {
  const parts = [PIPELINE_VERSION, FACT_COLUMNS, FEATURE_COLUMNS, release];
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}
