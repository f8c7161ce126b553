import { existsSync, mkdirSync, renameSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { listImportedGames } from "#lib/db/operations/queries.ts";
import { deleteLeagueRows } from "#lib/db/operations/write-removal.ts";
import { takeLock, writeTransaction } from "#lib/db/transaction.ts";
import { archiveRoot } from "#lib/feeds/archive.ts";
import { findArchiveGaps } from "#lib/feeds/archive-gaps.ts";
import { peerFilesOf } from "#lib/feeds/peers/archive.ts";
import { markRemoved } from "#lib/feeds/removed-leagues.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import type { JobContext } from "#workers/context.ts";
import { FOLLOW_UPS } from "#workers/queue/follow-ups.ts";
import { forgetJobsOf, migrateQueue } from "#workers/queue/queue.ts";
import { checkArchive } from "./check-archive.ts";

type Site = Pick<JobContext, "db" | "home">;

/** A league's files and folders, as paths within the home. */
function filesOf(home: string, league: LeagueId): string[] {
  const root = archiveRoot(home);
  const folders = [root, join(home, "releases"), join(home, "fetched")].map((folder) => join(folder, league));
  return [...folders, ...peerFilesOf(root, league)].filter(existsSync).map((path) => relative(home, path));
}

/** What `removeLeague` would take. The archive could not bring back the `unarchived` games. */
export async function surveyLeague({ db, home }: Site, league: LeagueId) {
  const games = (await listImportedGames(db)).filter((game) => game.league === league);
  const { missing } = findArchiveGaps(archiveRoot(home), games);
  return { games: games.length, unarchived: missing.length, files: filesOf(home, league) };
}

/** Deletes a league's rows, and moves its files to `keptIn`. Stopped midway, it can be run again. */
export async function removeLeague({ db, home }: Site, league: LeagueId, keptIn: string): Promise<void> {
  await migrateQueue(db);
  await writeTransaction(db, async (tx) => {
    // Whatever is writing the league ends first. A sync imports while it holds its lock, so its lock comes first.
    for (const job of ["sync", "backfill", "final", ...FOLLOW_UPS.map(({ id }) => id), "walk"])
      await takeLock(tx, `${job} ${league}`);
    await takeLock(tx, "import");
    await forgetJobsOf(tx, league);
    await deleteLeagueRows(tx, league);
    markRemoved(archiveRoot(home), league);
    for (const path of filesOf(home, league)) {
      mkdirSync(dirname(join(keptIn, path)), { recursive: true });
      renameSync(join(home, path), join(keptIn, path));
    }
  });
  await checkArchive({ db, home });
}
