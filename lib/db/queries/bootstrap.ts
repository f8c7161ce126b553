import { and, eq, max } from "drizzle-orm";
import { cached } from "../cache.ts";
import type { LeagueView } from "../published.ts";
import { scoredGames } from "../schema/scored.ts";

/** The last day of the games that were scored by a fit on themselves; null when there are none. */
export function queryBootstrapEnd(view: LeagueView): Promise<string | null> {
  return cached(view, "bootstrap end", async () => {
    const [{ date }] = await view.db
      .select({ date: max(scoredGames.date) })
      .from(scoredGames)
      .where(and(eq(scoredGames.snapshotId, view.snapshot.id), scoredGames.bootstrap));
    return date;
  });
}
