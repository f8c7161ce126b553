// What the ratings dataset reads.
import { and, eq, sql } from "drizzle-orm";
import type { Season } from "#lib/hockey/season.ts";
import type { RatingHistory } from "#lib/ratings/season.ts";
import type { ValuedGame } from "#lib/ratings/substints.ts";
import type { Careers } from "#lib/ratings/war/prior.ts";
import { isAnyOf } from "../any-of.ts";
import { streamGames } from "../imports/game-store.ts";
import { unpackJson } from "../packed-json.ts";
import type { LeagueView } from "../published.ts";
import { shots } from "../shots/schema.ts";
import { ratingMonths, ratingSeasons } from "./schema.ts";

/** The games with these ids, in the order given, with their shots' published values. */
export async function* streamValuedGames(
  { db, league, snapshot }: LeagueView,
  ids: number[],
): AsyncGenerator<ValuedGame> {
  const rows = await db
    .select({
      gameId: shots.gameId,
      values: sql<
        [eventId: number, xg: number, unadjustedXg: number][]
      >`json_agg(array[${shots.eventId}, ${shots.xgShooterAdj}, ${shots.xgUnadjusted}])`,
    })
    .from(shots)
    .where(and(eq(shots.snapshotId, snapshot.id), isAnyOf(shots.gameId, ids)))
    .groupBy(shots.gameId);
  const valuesOf = new Map(rows.map(({ gameId, values }) => [gameId, values]));
  for await (const game of streamGames(db, league.id, ids)) {
    const xg = new Float64Array(game.events.length);
    const unadjustedXg = xg.slice();
    // By id and not by place, since a corrected game is imported some time before it is published.
    const byEvent = new Map(valuesOf.get(game.id)?.map(([eventId, ...values]) => [eventId, values]));
    game.events.forEach(({ id }, at) => {
      [xg[at], unadjustedXg[at]] = byEvent.get(id) ?? [0, 0];
    });
    yield { game, xg, unadjustedXg };
  }
}

export async function readRatingHistory(
  { db, snapshot }: LeagueView,
  season: Season,
): Promise<RatingHistory & { careers: Careers }> {
  const [{ history }] = await db
    .select({ history: ratingSeasons.history })
    .from(ratingSeasons)
    .where(and(eq(ratingSeasons.snapshotId, snapshot.id), eq(ratingSeasons.season, season)));
  return unpackJson(history);
}

export function readRatingMonths({ db, snapshot }: LeagueView, season: Season) {
  return db
    .select()
    .from(ratingMonths)
    .where(and(eq(ratingMonths.snapshotId, snapshot.id), eq(ratingMonths.season, season)));
}
