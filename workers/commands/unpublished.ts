import type { Database } from "#lib/db/connect.ts";
import { listImportedLeagues, queryLatestRuns } from "#lib/db/operations/queries.ts";
import { findPublished, listPublished } from "#lib/db/published.ts";
import { archiveRoot } from "#lib/feeds/archive.ts";
import type { League } from "#lib/hockey/league.ts";
import { OperatorError } from "#workers/runtime/operator-error.ts";
import { needsRestoring } from "#workers/runtime/restoring.ts";
import { readSettings } from "#workers/runtime/settings.ts";

/** Why a league, or every league, has nothing published, and what to do about it. */
export async function explainUnpublished(db: Database, league?: League): Promise<string> {
  const home = readSettings().SLOTLINE_HOME;
  const published = (await listPublished(db)).map((snapshot) => snapshot.league);
  const imported = await listImportedLeagues(db);
  const waiting = league ? imported.includes(league.id) : imported.length > 0;
  const others = published.length > 0 && `these have some: ${published.join(", ")}.`;
  if (others && !waiting) return others;

  if ((await queryLatestRuns(db)).some(({ outcome }) => outcome === "running")) {
    return "work is under way, so try again when it ends.";
  }
  const finish = `"slotline start" or "slotline import ${archiveRoot(home)}"`;
  if (waiting) return `an import did not finish. To finish it, run ${finish}.`;
  if (await needsRestoring({ db, home })) {
    return `the database is empty, but the archive still holds the games. To restore them, run ${finish}.`;
  }
  return `run "slotline import PATH" or "slotline start" first. If you have, check SLOTLINE_HOME, which is ${home}.`;
}

export async function unpublishedError(db: Database, league?: League): Promise<OperatorError> {
  const games = league ? `${league.name} games` : "games";
  return new OperatorError(`no ${games} are published; ${await explainUnpublished(db, league)}`);
}

export async function assertPublished(db: Database, league: League): Promise<void> {
  if (!(await findPublished(db, league.id))) throw await unpublishedError(db, league);
}
