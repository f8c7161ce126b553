import { createHash } from "node:crypto";
import { and, eq, getTableColumns, inArray } from "drizzle-orm";
import type { League } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import { STRENGTHS, type Strength } from "#lib/hockey/strength.ts";
import { aggregateDay } from "#lib/totals/aggregate.ts";
import { emptyTallies, type ScoreVenueTable } from "#lib/totals/score-venue.ts";
import { packSheet, type Sheet, TEAM_INDEX } from "#lib/totals/sheet.ts";
import { SheetSums } from "#lib/totals/sheet-sums.ts";
import { SUBJECTS, type Subject } from "#lib/totals/subject.ts";
import type { ScoredGame } from "#lib/walk/steps.ts";
import { CopyBatch } from "../copy.ts";
import type { Writer } from "../transaction.ts";
import { gameSheets, SEASON_SUMS } from "./schema.ts";
import { readSheets } from "./sheets.ts";

/** What aggregation carries from one day to the next. */
export interface TotalsState {
  version: 1;
  scoreVenue: ScoreVenueTable;
}

export function newTotalsState(): TotalsState {
  return { version: 1, scoreVenue: emptyTallies() };
}

export interface TotalsWriter {
  /** Aggregates a day's games into a buffer, and advances the state. */
  addDay(games: ScoredGame[]): void;
  /** Takes the buffer at once, so more days may be added before it settles. */
  flush(): Promise<void>;
}

/** As many as a double holds exactly, and prints without an exponent. */
const DIGEST_BYTES = 6;

export function totalsWriter(
  tx: Writer,
  snapshotId: number,
  league: League,
  state: TotalsState,
): TotalsWriter {
  const batch = new CopyBatch(gameSheets);
  return {
    addDay(games) {
      for (const sheet of aggregateDay(games, league, state.scoreVenue)) {
        const { gameId, season, type, date } = sheet;
        const [homeTeamId, awayTeamId, ...playerIds] = sheet.ids;
        const packed = packSheet(sheet);
        const digest = createHash("sha1").update(packed).digest().readUIntBE(0, DIGEST_BYTES);
        batch.add({
          snapshotId,
          gameId,
          digest,
          date,
          homeTeamId,
          awayTeamId,
          season,
          type,
          playerIds,
          packed,
        });
      }
    },
    flush: () => tx.copy(batch),
  };
}

/** Adds a season's rows at one strength to `batch`. */
function addSeasonRows(
  batch: Pick<CopyBatch<never>, "addValues">,
  { subject, strength, snapshotId }: { subject: Subject; strength: Strength; snapshotId: number },
  sheets: readonly Sheet[],
): void {
  const columns = Object.entries(getTableColumns(SEASON_SUMS[subject]));
  // Only the sums have a default.
  const names = columns.flatMap(([name, { hasDefault }]) => (hasDefault ? name : []));
  const sums = new SheetSums({
    subject,
    strength,
    columns: Object.fromEntries(names.map((name) => [name, name])),
    keyOf: ({ ids, type, shiftSource }, side) => `${ids[TEAM_INDEX[side]]} ${side} ${type} ${shiftSource}`,
  });
  for (const sheet of sheets) sums.add(sheet);
  const places = columns.map(([name]) => names.indexOf(name));
  for (const [facts, values] of sums.finish()) {
    const keys: Record<string, unknown> = { snapshotId, strength, playerId: facts.id, ...facts };
    batch.addValues(places.map((place, at) => (place < 0 ? keys[columns[at][0]] : values[place])));
  }
}

/** Rebuilds these seasons' rows from their games' sheets. */
export async function rollUpSeasons(
  tx: Writer,
  snapshotId: number,
  seasons: readonly Season[],
): Promise<void> {
  for (const table of Object.values(SEASON_SUMS)) {
    await tx.delete(table).where(and(eq(table.snapshotId, snapshotId), inArray(table.season, [...seasons])));
  }
  for (const season of seasons) {
    const sheets: Sheet[] = [];
    for await (const batch of readSheets(tx, snapshotId, eq(gameSheets.season, season)))
      sheets.push(...batch);
    for (const subject of SUBJECTS) {
      const batch = new CopyBatch(SEASON_SUMS[subject]);
      // A strength at a time stores together the rows that are read together.
      for (const strength of STRENGTHS) addSeasonRows(batch, { subject, strength, snapshotId }, sheets);
      await tx.copy(batch);
    }
  }
}
