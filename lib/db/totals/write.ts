import { and, between, eq, getTableColumns, inArray, type SQL, sql } from "drizzle-orm";
import type { League } from "#lib/hockey/league.ts";
import type { Season } from "#lib/hockey/season.ts";
import { STRENGTHS } from "#lib/hockey/strength.ts";
import { aggregateDay } from "#lib/totals/aggregate.ts";
import type { GameTotals } from "#lib/totals/ledger.ts";
import { emptyTallies, type ScoreVenueTable } from "#lib/totals/score-venue.ts";
import { SUBJECTS, type Subject } from "#lib/totals/subject.ts";
import type { ScoredGame } from "#lib/walk/steps.ts";
import { isAnyOf } from "../any-of.ts";
import { CopyBatch } from "../copy.ts";
import type { Writer } from "../transaction.ts";
import { teamGames } from "./schema.ts";
import { joinTeamGames, sumOverGames, TOTALS_TABLES, withHashPlans } from "./tables.ts";

/** What aggregation carries from one day to the next. */
export interface TotalsState {
  version: 1;
  scoreVenue: ScoreVenueTable;
}

export function newTotalsState(): TotalsState {
  return { version: 1, scoreVenue: emptyTallies() };
}

export interface TotalsWriter {
  /** Aggregates a day's games into buffers, and advances the state. */
  addDay(games: ScoredGame[]): void;
  /** Takes the buffers at once, so more days may be added before it settles. */
  flush(): Promise<void>;
}

export function totalsWriter(
  tx: Writer,
  snapshotId: number,
  league: League,
  state: TotalsState,
): TotalsWriter {
  const batches = SUBJECTS.map((subject) => new CopyBatch(TOTALS_TABLES[subject].games));
  return {
    addDay(games) {
      const day = aggregateDay(games, league, state.scoreVenue);
      SUBJECTS.forEach((subject, index) => {
        encodeDay(batches[index], subject, snapshotId, day);
      });
    },
    async flush() {
      await Promise.all(batches.map((batch) => tx.copy(batch)));
    },
  };
}

/** Rows go out a strength at a time, so that a query for one strength reads few pages. */
function encodeDay(
  batch: Pick<CopyBatch<never>, "addValues">,
  subject: Subject,
  snapshotId: number,
  day: GameTotals[],
) {
  const row: unknown[] = [];
  for (const strength of STRENGTHS) {
    for (const { game, [subject]: ledger } of day) {
      const { members } = ledger;
      for (let member = 0; member < members.length; member++) {
        if (ledger.isEmpty(member, strength)) continue;
        const { id, side } = members[member];
        let column = 0;
        if (subject !== "teams") row[column++] = id;
        row[column++] = snapshotId;
        row[column++] = game.id;
        row[column++] = game[side].id;
        row[column++] = game.date;
        const start = ledger.start(member, strength);
        for (let sum = 0; sum < ledger.layout.width; sum++) row[column++] = ledger.values[start + sum];
        row[column++] = game.season;
        row[column++] = side === "home";
        row[column++] = strength;
        row[column++] = game.type;
        row[column] = game.shiftSource;
        batch.addValues(row);
      }
    }
  }
}

/** Roll up the games' seasons afterward. */
export async function deleteTotalsFrom(
  tx: Writer,
  snapshotId: number,
  gameIds: readonly number[],
): Promise<void> {
  if (gameIds.length === 0) return;
  const [{ first, last }] = await tx
    .select({ first: sql<string | null>`min(date)::text`, last: sql<string | null>`max(date)::text` })
    .from(teamGames)
    .where(and(eq(teamGames.snapshotId, snapshotId), isAnyOf(teamGames.gameId, gameIds)));
  if (first === null || last === null) return;
  for (const subject of SUBJECTS) {
    const { games } = TOTALS_TABLES[subject];
    await tx
      .delete(games)
      .where(
        and(
          eq(games.snapshotId, snapshotId),
          between(games.date, first, last),
          isAnyOf(games.gameId, gameIds),
        ),
      );
  }
}

const SEASON_KEYS: Record<string, string> = {
  playerId: "player_id",
  snapshotId: "snapshot_id",
  teamId: "team_id",
  season: "season",
  isHome: "is_home",
  strength: "strength",
  type: "type",
  shiftSource: "shift_source",
};

/** Sums the game rows `g` that `where` picks into season rows. */
function rollUp(subject: Subject, where: SQL): SQL {
  const { games, seasons } = TOTALS_TABLES[subject];
  const columns = Object.keys(getTableColumns(seasons)).filter((column) => column !== "date");
  const keys = columns.filter((column) => column in SEASON_KEYS).map((column) => SEASON_KEYS[column]);
  const sums = columns.filter((column) => !(column in SEASON_KEYS));
  const grouped = keys.map((key) => `g.${key}`).join();
  return sql`
    insert into ${seasons} (${sql.raw([...keys, ...sums].join())}, date)
    select ${sql.raw([grouped, ...sums.map(sumOverGames)].join())}, max(g.date)
    from ${games} g ${subject === "skaters" ? joinTeamGames(where) : sql``}
    where ${where}
    group by ${sql.raw(grouped)}`;
}

/** Rebuilds these seasons' rows from their games'. */
export async function rollUpSeasons(
  tx: Writer,
  snapshotId: number,
  seasons: readonly Season[],
): Promise<void> {
  for (const subject of SUBJECTS) {
    const table = TOTALS_TABLES[subject].seasons;
    await tx.delete(table).where(and(eq(table.snapshotId, snapshotId), inArray(table.season, [...seasons])));
  }
  const seasonDays = await tx
    .select({
      season: teamGames.season,
      first: sql<string>`min(date)::text`,
      last: sql<string>`max(date)::text`,
    })
    .from(teamGames)
    .where(and(eq(teamGames.snapshotId, snapshotId), inArray(teamGames.season, [...seasons])))
    .groupBy(teamGames.season);
  await withHashPlans(tx, async () => {
    for (const { season, first, last } of seasonDays) {
      // A strength at a time keeps the groups in memory, and stores together the rows that are read together.
      for (const strength of STRENGTHS) {
        const where = sql`g.snapshot_id = ${snapshotId} and g.date between ${first} and ${last}
          and g.season = ${season} and g.strength = ${strength}`;
        for (const subject of SUBJECTS) await tx.execute(rollUp(subject, where));
      }
    }
  });
}
