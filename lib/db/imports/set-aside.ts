import { asc, eq, isNull, or } from "drizzle-orm";
import type { LeagueView } from "../published.ts";
import { setAsideFiles } from "./schema.ts";

const MOST_LISTED = 300;

/** A league's files that could not be used, and those too broken to name a league. */
export async function querySetAside({ db, league }: LeagueView) {
  const { path, cause, gameId } = setAsideFiles;
  const ours = or(eq(setAsideFiles.league, league.id), isNull(setAsideFiles.league));
  const files = await db
    .select({ path, cause, gameId })
    .from(setAsideFiles)
    .where(ours)
    .orderBy(asc(path))
    .limit(MOST_LISTED);
  return { total: await db.$count(setAsideFiles, ours), files };
}
