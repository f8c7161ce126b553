import { isDatabaseAway } from "#lib/db/away.ts";
import { cached } from "#lib/db/cache.ts";
import { listPublished } from "#lib/db/published.ts";
import { readSite } from "#lib/db/read.ts";
import type { League } from "#lib/hockey/league.ts";
import { findLeague, LEAGUES } from "#lib/hockey/leagues.ts";
import { searchEntries } from "./entries.ts";
import { search, searchIndex } from "./search-index.ts";

const LONGEST_QUERY = 60;

/** The index of each of `leagues` that is published, in their order. */
function readIndexes(leagues: League[]) {
  return readSite(async (db) => {
    const published = await listPublished(db);
    const indexes = [];
    for (const league of leagues) {
      const snapshot = published.find((each) => each.league === league.id);
      if (!snapshot) continue;
      const view = { db, league, snapshot };
      indexes.push(await cached(view, "search", async () => searchIndex(await searchEntries(view))));
    }
    return indexes;
  });
}

/** Serves the search box. It is not part of the public API. */
export async function GET(request: Request): Promise<Response> {
  const params = new URL(request.url).searchParams;
  const league = findLeague(params.get("league") ?? "");
  if (!league) return Response.json({ error: "No such league." }, { status: 404 });
  const query = (params.get("q") ?? "").slice(0, LONGEST_QUERY);
  const kinds = params.get("kinds")?.match(/\w+/g) ?? [];
  // Invented players are never offered to a reader of a real league.
  const others = Object.values(LEAGUES).filter(({ id, simulated }) => id !== league.id && !simulated);
  try {
    const indexes = await readIndexes(params.get("everyLeague") === "true" ? [league, ...others] : [league]);
    return Response.json(search(indexes, query, kinds));
  } catch (error) {
    if (!isDatabaseAway(error)) throw error;
    return Response.json({ error: "The database is not answering." }, { status: 503 });
  }
}
