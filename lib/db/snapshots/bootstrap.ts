import { and, eq, max, min, not, sql } from "drizzle-orm";
import { cached } from "../cache.ts";
import type { LeagueView } from "../published.ts";
import { scoredGames } from "../scoring/schema.ts";

/** The last day of the games that were scored by a fit on themselves; null when there are none. */
export function queryBootstrapEnd(view: LeagueView): Promise<string | null> {
  return cached(view, "bootstrap end", async () => {
    const own = eq(scoredGames.snapshotId, view.snapshot.id);
    // They come first, so no later game need be looked at.
    const after = view.db
      .select({ date: min(scoredGames.date) })
      .from(scoredGames)
      .where(and(own, not(scoredGames.bootstrap)));
    const [{ date }] = await view.db
      .select({ date: max(scoredGames.date) })
      .from(scoredGames)
      .where(and(own, sql`${scoredGames.date} < coalesce((${after}), 'infinity')`));
    return date;
  });
}
