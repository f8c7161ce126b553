import { and, eq } from "drizzle-orm";
import { unpackJson } from "../packed-json.ts";
import type { LeagueView } from "../published.ts";
import { frontPages } from "./schema.ts";

/** Undefined unless the snapshot's front page was saved in this version of its shape. */
export async function querySavedOverview<Overview>({ db, snapshot }: LeagueView, version: number) {
  const [saved] = await db
    .select({ overview: frontPages.overview })
    .from(frontPages)
    .where(and(eq(frontPages.snapshotId, snapshot.id), eq(frontPages.version, version)));
  return saved ? unpackJson<Overview>(saved.overview) : undefined;
}
