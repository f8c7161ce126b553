import { group } from "d3-array";
import { and, eq } from "drizzle-orm";
import type { GameWithShots } from "#lib/boards/play-records.ts";
import { isAnyOf } from "../any-of.ts";
import { streamGames } from "../imports/game-store.ts";
import type { LeagueView } from "../published.ts";
import { shots } from "./schema.ts";

/** The games with these ids, in the order given, each with its published shots. */
export async function* streamGamesWithShots(
  { db, league, snapshot }: LeagueView,
  ids: number[],
): AsyncGenerator<GameWithShots> {
  const rows = await db
    .select({
      gameId: shots.gameId,
      eventId: shots.eventId,
      situation: shots.situation,
      unadjusted: shots.xgUnadjusted,
      shooter_adj: shots.xgShooterAdj,
      goalie_adj: shots.xgGoalieAdj,
      fully_adj: shots.xgFullyAdj,
    })
    .from(shots)
    .where(and(eq(shots.snapshotId, snapshot.id), isAnyOf(shots.gameId, ids)));
  const shotsOf = group(rows, ({ gameId }) => gameId);
  for await (const game of streamGames(db, league.id, ids)) {
    // By id and not by place, since a corrected game is imported some time before it is published.
    yield { game, shots: new Map(shotsOf.get(game.id)?.map((shot) => [shot.eventId, shot])) };
  }
}
