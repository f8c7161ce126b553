import { and, eq, isNull, notInArray, sql } from "drizzle-orm";
import type { GameResult } from "#lib/hockey/fixture.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Database } from "../connect.ts";
import { feedGames, feedLeagues, feedQueue, feedSeasons } from "./schema.ts";

export type FeedSeasonRow = typeof feedSeasons.$inferSelect;
export type GameAttempt = Partial<Omit<typeof feedGames.$inferSelect, "league" | "id" | "season" | "date">>;

export async function noteLeague(db: Database, league: LeagueId, skipped: string | null): Promise<void> {
  await db
    .insert(feedLeagues)
    .values({ league, skipped })
    .onConflictDoUpdate({ target: feedLeagues.league, set: { skipped } });
}

export async function noteSeason(db: Database, row: FeedSeasonRow): Promise<void> {
  await db
    .insert(feedSeasons)
    .values(row)
    .onConflictDoUpdate({ target: [feedSeasons.league, feedSeasons.season], set: row });
}

/** Adds a season's finished games, and forgets those that the schedule took back before they were fetched. */
export async function noteFinishedGames(
  db: Database,
  league: LeagueId,
  season: Season,
  finished: readonly { id: number; date: string; result: GameResult | null }[],
): Promise<void> {
  const rows = new Map(finished.map(({ id, date, result }) => [id, { league, id, season, date, result }]));
  const takenBack = and(isNull(feedGames.fetchedAt), notInArray(feedGames.id, [...rows.keys()]));
  await db
    .delete(feedGames)
    .where(and(eq(feedGames.league, league), eq(feedGames.season, season), takenBack));
  if (rows.size === 0) return;
  await db
    .insert(feedGames)
    .values([...rows.values()])
    .onConflictDoUpdate({
      target: [feedGames.league, feedGames.id],
      set: { date: sql`excluded.date`, result: sql`excluded.result` },
      setWhere: sql`${feedGames.date} <> excluded.date or ${feedGames.result} is distinct from excluded.result`,
    });
}

/** Adds a game that its own replies call final, which the schedule may not do yet. */
export async function noteFinalGame(
  db: Database,
  league: LeagueId,
  game: { id: number; season: Season; date: string },
) {
  await db
    .insert(feedGames)
    .values({ league, ...game })
    .onConflictDoNothing();
}

export async function noteAttempt(db: Database, league: LeagueId, id: number, attempt: GameAttempt) {
  await db
    .update(feedGames)
    .set(attempt)
    .where(and(eq(feedGames.league, league), eq(feedGames.id, id)));
}

// The queue runs on the database's clock, which is the one that all workers share.
const inMs = (ms: number) => sql`clock_timestamp() + make_interval(secs => ${ms / 1000})`;
const msUntilNext = sql`1000 * extract(epoch from ${feedQueue.notBefore} - clock_timestamp())`.mapWith(
  Number,
);

/** Takes the next turn if it has come, and puts the one after it `ms` from now. */
export async function claimTurn(db: Database, name: string, ms: number): Promise<boolean> {
  const { rowCount } = await db
    .insert(feedQueue)
    .values({ name, notBefore: inMs(ms) })
    .onConflictDoUpdate({
      target: feedQueue.name,
      set: { notBefore: inMs(ms) },
      setWhere: sql`${feedQueue.notBefore} <= clock_timestamp()`,
    });
  return rowCount === 1;
}

/** Takes the next turn that is free, ahead of all who wait to claim one. Returns the milliseconds until it comes. */
export async function reserveTurn(db: Database, name: string, ms: number): Promise<number> {
  const { notBefore } = feedQueue;
  const [row] = await db
    .insert(feedQueue)
    .values({ name, notBefore: inMs(ms) })
    .onConflictDoUpdate({
      target: feedQueue.name,
      set: {
        notBefore: sql`greatest(${notBefore}, clock_timestamp()) + make_interval(secs => ${ms / 1000})`,
      },
    })
    .returning({ ms: msUntilNext });
  return Math.max(0, Math.ceil(row.ms - ms));
}

/** Never shortens a pause. */
export async function pauseFor(db: Database, name: string, ms: number): Promise<void> {
  await db
    .insert(feedQueue)
    .values({ name, notBefore: inMs(ms) })
    .onConflictDoUpdate({
      target: feedQueue.name,
      set: { notBefore: sql`greatest(${feedQueue.notBefore}, excluded.not_before)` },
    });
}

export async function msToWait(db: Database, name: string): Promise<number> {
  const [row] = await db.select({ ms: msUntilNext }).from(feedQueue).where(eq(feedQueue.name, name));
  return Math.max(0, Math.ceil(row?.ms ?? 0));
}
