import { isDatabaseAway } from "#lib/db/away.ts";
import { cached } from "#lib/db/cache.ts";
import { readLeague } from "#lib/db/read.ts";
import { findLeague } from "#lib/hockey/leagues.ts";
import { searchEntries } from "./entries.ts";
import { searchIndex } from "./search-index.ts";

const LONGEST_QUERY = 60;

/** Serves the search box. It is not part of the public API. */
export async function GET(request: Request): Promise<Response> {
  const params = new URL(request.url).searchParams;
  const league = findLeague(params.get("league") ?? "");
  if (!league) return Response.json({ error: "No such league." }, { status: 404 });
  const query = (params.get("q") ?? "").slice(0, LONGEST_QUERY);
  const kinds = params.get("kinds")?.match(/\w+/g) ?? [];
  try {
    const search = await readLeague(league, (view) =>
      cached(view, "search", async () => searchIndex(await searchEntries(view))),
    );
    return Response.json(search?.(query, kinds) ?? []);
  } catch (error) {
    if (!isDatabaseAway(error)) throw error;
    return Response.json({ error: "The database is not answering." }, { status: 503 });
  }
}
