import { and, eq } from "drizzle-orm";
import type { Season } from "#lib/hockey/season.ts";
import type { PlacedImpact } from "#lib/ratings/impact-map.ts";
import type { LeagueView } from "../published.ts";
import { placedImpacts } from "./schema.ts";

/** Over all of a season's games. Undefined for a skater with no shifts at 5v5. */
export async function queryPlacedImpact(
  { db, snapshot }: LeagueView,
  playerId: number,
  season: Season,
): Promise<PlacedImpact | undefined> {
  const { snapshotId, season: ofSeason, playerId: ofPlayer } = placedImpacts;
  const [row] = await db
    .select()
    .from(placedImpacts)
    .where(and(eq(snapshotId, snapshot.id), eq(ofSeason, season), eq(ofPlayer, playerId)));
  return row?.impact;
}
