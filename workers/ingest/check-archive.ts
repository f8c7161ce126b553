import { listImportedGames } from "#lib/db/operations/queries.ts";
import { saveArchiveCheck } from "#lib/db/operations/write.ts";
import { takeLock, writeTransaction } from "#lib/db/transaction.ts";
import { archiveRoot } from "#lib/feeds/archive.ts";
import { findArchiveGaps } from "#lib/feeds/archive-gaps.ts";
import type { JobContext } from "#workers/context.ts";

/** Records in the database what the archive lacks, since the site cannot see the archive. */
export function checkArchive({ db, home }: Pick<JobContext, "db" | "home">): Promise<void> {
  return writeTransaction(db, async (tx) => {
    await takeLock(tx, "archive check");
    // An import archives a game before it commits it, so reading the database first raises no false alarm.
    const imported = await listImportedGames(tx);
    await saveArchiveCheck(tx, findArchiveGaps(archiveRoot(home), imported));
  });
}
