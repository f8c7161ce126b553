import { and, asc, eq, gt, sql } from "drizzle-orm";
import type { LeagueId } from "#lib/hockey/league.ts";
import { games } from "../imports/schema.ts";
import { scoredGames } from "../scoring/schema.ts";
import type { Reader } from "../transaction.ts";

export type ScoredGameRow = typeof scoredGames.$inferSelect;

export interface GameToScore {
  id: number;
  date: string;
  revision: number;
}

/** A snapshot's games in the order that the walk took them. */
export function listScoredGames(db: Reader, snapshotId: number): Promise<ScoredGameRow[]> {
  return db
    .select()
    .from(scoredGames)
    .where(eq(scoredGames.snapshotId, snapshotId))
    .orderBy(asc(scoredGames.date), asc(scoredGames.startTime), asc(scoredGames.gameId));
}

/** Imported games after a date, or all of them, in order of play. */
export function listGamesToScore(db: Reader, league: LeagueId, after: string | null): Promise<GameToScore[]> {
  return db
    .select({ id: games.id, date: games.date, revision: games.revision })
    .from(games)
    .where(and(eq(games.league, league), after ? gt(games.date, after) : undefined))
    .orderBy(asc(games.date), asc(games.startTime), asc(games.id));
}

/** The first day on which a snapshot and the imported games disagree; null when they never do. */
export async function firstChangedDate(
  db: Reader,
  league: LeagueId,
  snapshotId: number,
): Promise<string | null> {
  const { rows } = await db.execute<{ date: string | null }>(sql`
    select min(least(imported.date, scored.date)) as date
    from (select id, date, revision from ${games} where league = ${league}) imported
    full join (select game_id, date, revision from ${scoredGames} where snapshot_id = ${snapshotId}) scored
      on scored.game_id = imported.id
    where imported.revision is distinct from scored.revision`);
  return rows[0].date;
}
