import { and, arrayOverlaps, eq, sql } from "drizzle-orm";
import type { LeagueId } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import { isAnyOf } from "../any-of.ts";
import { CopyBatch } from "../copy.ts";
import type { Reader, Writer } from "../transaction.ts";
import { bios, games, nextGameRevision, setAsideFiles } from "./schema.ts";

export type GameRow = Omit<typeof games.$inferSelect, "revision">;
export type BioRow = typeof bios.$inferSelect;
export type SetAsideRow = Omit<typeof setAsideFiles.$inferInsert, "triedAt">;

/** A game keeps its revision unless its content differs. */
export async function upsertGames(tx: Writer, rows: GameRow[]): Promise<void> {
  if (rows.length === 0) return;
  await tx
    .insert(games)
    .values(rows)
    .onConflictDoUpdate({
      target: [games.league, games.id],
      set: {
        season: sql`excluded.season`,
        date: sql`excluded.date`,
        startTime: sql`excluded.start_time`,
        playerIds: sql`excluded.player_ids`,
        shiftSource: sql`excluded.shift_source`,
        sourceHash: sql`excluded.source_hash`,
        contentHash: sql`excluded.content_hash`,
        body: sql`excluded.body`,
        revision: sql`case when ${games.contentHash} = excluded.content_hash
          then ${games.revision} else excluded.revision end`,
      },
    });
}

export async function deleteGame(tx: Writer, league: LeagueId, id: number): Promise<void> {
  await tx.delete(games).where(and(eq(games.league, league), eq(games.id, id)));
}

/** The players whose hand or birth date, as a game of `season` would read them, differs. */
function playersChanged(before: readonly BioRow[], after: readonly BioRow[], season: Season): number[] {
  const [old, now] = [before, after].map((rows) => {
    const known = new Map<number, Pick<BioRow, "hand" | "birthDate">>();
    for (const row of rows.filter((row) => row.season <= season).sort((a, b) => a.season - b.season)) {
      const earlier = known.get(row.playerId);
      const hand = row.hand ?? earlier?.hand ?? null;
      const birthDate = row.birthDate ?? earlier?.birthDate ?? null;
      if (hand || birthDate) known.set(row.playerId, { hand, birthDate });
    }
    return known;
  });
  return [...new Set([...old.keys(), ...now.keys()])].filter(
    (id) => old.get(id)?.hand !== now.get(id)?.hand || old.get(id)?.birthDate !== now.get(id)?.birthDate,
  );
}

/** Makes `rows` a league's bios, and revises the games that now read differently. Returns whether any did. */
export async function replaceBios(tx: Writer, league: LeagueId, rows: readonly BioRow[]): Promise<boolean> {
  const before = await tx.select().from(bios).where(eq(bios.league, league));
  const describe = (row: BioRow) => `${row.playerId} ${row.season} ${row.hand} ${row.birthDate}`;
  const stored = new Set(before.map(describe));
  if (rows.length === stored.size && rows.every((row) => stored.has(describe(row)))) return false;

  await tx.delete(bios).where(eq(bios.league, league));
  const batch = new CopyBatch(bios);
  for (const row of rows) batch.add(row);
  await tx.copy(batch);

  let revised = false;
  const inLeague = eq(games.league, league);
  for (const { season } of await tx.selectDistinct({ season: games.season }).from(games).where(inLeague)) {
    const players = playersChanged(before, rows, season);
    if (players.length === 0) continue;
    const { rowCount } = await tx
      .update(games)
      .set({ revision: nextGameRevision })
      .where(and(inLeague, eq(games.season, season), arrayOverlaps(games.playerIds, players)));
    revised ||= Boolean(rowCount);
  }
  return revised;
}

export async function readSetAsidePaths(db: Reader): Promise<string[]> {
  return (await db.select({ path: setAsideFiles.path }).from(setAsideFiles)).map(({ path }) => path);
}

/** Makes `rows` the list of files set aside. One that fails as it did before keeps its row. */
export async function replaceSetAside(tx: Writer, rows: readonly SetAsideRow[]): Promise<void> {
  const wanted = new Map(rows.map((row) => [row.path, row]));
  const gone: string[] = [];
  for (const { path, cause } of await tx.select().from(setAsideFiles)) {
    if (wanted.get(path)?.cause === cause) wanted.delete(path);
    else gone.push(path);
  }
  await tx.delete(setAsideFiles).where(isAnyOf(setAsideFiles.path, gone));
  const batch = new CopyBatch(setAsideFiles);
  for (const { path, cause, league = null, gameId = null } of wanted.values()) {
    batch.add({ path, cause, league, gameId, triedAt: new Date() });
  }
  await tx.copy(batch);
}
