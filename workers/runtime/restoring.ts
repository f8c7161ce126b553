import { listImportedLeagues } from "#lib/db/operations/queries.ts";
import { archiveRoot, listArchive } from "#lib/feeds/archive.ts";
import type { JobContext } from "#workers/context.ts";

export function hasArchive({ home }: Pick<JobContext, "home">): boolean {
  return listArchive(archiveRoot(home)).some(({ kind }) => kind === "game");
}

/** Whether the database has been deleted from under an archive. */
export async function needsRestoring(context: Pick<JobContext, "db" | "home">): Promise<boolean> {
  return (await listImportedLeagues(context.db)).length === 0 && hasArchive(context);
}
