import { eq } from "drizzle-orm";
import { type Game, SIDES } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import { CopyBatch } from "../copy.ts";
import type { Writer } from "../transaction.ts";
import { players, teams } from "./schema.ts";

/** Who has played so far. It rides in checkpoints, so that a rewind also undoes a name or a trade. */
export interface Directory {
  players: Record<number, Omit<typeof players.$inferSelect, "snapshotId">>;
  teams: Record<string, Omit<typeof teams.$inferSelect, "snapshotId">>;
}

/** Copied only on a change, since an object with years for keys is slow to copy. */
function withSeason<Value>(bySeason: Record<Season, Value> | undefined, season: Season, value: Value) {
  return bySeason && bySeason[season] === value ? bySeason : { ...bySeason, [season]: value };
}

export function enterInDirectory(directory: Directory, game: Game): void {
  const { season } = game;
  for (const side of SIDES) directory.teams[`${season} ${game[side].id}`] = { ...game[side], season };
  for (const spot of game.roster) {
    const before: Directory["players"][number] | undefined = directory.players[spot.playerId];
    const birthDate = spot.birthDate ?? before?.birthDate ?? null;
    directory.players[spot.playerId] = {
      id: spot.playerId,
      name: `${spot.firstName} ${spot.lastName}`.trim(),
      lastName: spot.lastName,
      position: spot.position,
      positions: withSeason(before?.positions, season, spot.position),
      hand: spot.hand ?? before?.hand ?? null,
      birthDate,
      birthDates: withSeason(before?.birthDates, season, birthDate),
      sweater: spot.sweater,
      teamId: game[spot.side].id,
      teamAbbrev: game[spot.side].abbrev,
      firstSeason: before?.firstSeason ?? season,
      lastSeason: season,
      games: (before?.games ?? 0) + 1,
    };
  }
}

export async function replaceDirectory(tx: Writer, snapshotId: number, directory: Directory): Promise<void> {
  for (const [table, rows] of [
    [players, directory.players],
    [teams, directory.teams],
  ] as const) {
    const batch = new CopyBatch(table);
    for (const row of Object.values(rows)) batch.add({ ...row, snapshotId });
    await tx.delete(table).where(eq(table.snapshotId, snapshotId));
    await tx.copy(batch);
  }
}
