// The bulk reads behind `StudyInputs`. Numbers travel as packed doubles, a game at a time.

import { and, eq, getTableColumns, type SQLWrapper, sql } from "drizzle-orm";
import type { Season } from "#lib/hockey/season.ts";
import type { Strength } from "#lib/hockey/strength.ts";
import type { Subject } from "#lib/totals/subject.ts";
import type { AttemptKeys, GameSums, SeasonTalent, StudyGame } from "#lib/validation/inputs.ts";
import type { ValuedShots } from "#lib/validation/scored-shots.ts";
import { isAnyOf } from "../any-of.ts";
import { talentSeasons } from "../digests/schema.ts";
import type { LeagueView } from "../published.ts";
import { shots } from "../shots/schema.ts";
import { goalieGames, skaterGames, teamGames } from "../totals/schema.ts";

const DOUBLE = Float64Array.BYTES_PER_ELEMENT;

function packedRows(columns: readonly SQLWrapper[], order: SQLWrapper) {
  const fields = columns.map((column) => sql`float8send(${column})`);
  return sql<Buffer>`string_agg(${sql.join(fields, sql` || `)}, '' order by ${order})`;
}

function unpackColumns(packed: Buffer, count: number): Float64Array[] {
  const doubles = new DataView(packed.buffer, packed.byteOffset, packed.length);
  return Array.from({ length: count }, (_, column) => {
    const values = new Float64Array(packed.length / (DOUBLE * count));
    for (let row = 0; row < values.length; row++) {
      values[row] = doubles.getFloat64((row * count + column) * DOUBLE);
    }
    return values;
  });
}

async function packedShots(
  { db, snapshot }: LeagueView,
  gameIds: readonly number[],
  columns: readonly SQLWrapper[],
) {
  const rows = await db
    .select({ gameId: shots.gameId, packed: packedRows(columns, shots.eventIndex) })
    .from(shots)
    .where(and(eq(shots.snapshotId, snapshot.id), isAnyOf(shots.gameId, gameIds)))
    .groupBy(shots.gameId);
  const byGame = new Map(rows.map(({ gameId, packed }) => [gameId, packed]));
  return gameIds.map((id) => byGame.get(id) ?? Buffer.alloc(0));
}

/** The published values of every attempt of these games, in the order given. */
export async function readShotValues(
  view: LeagueView,
  gameIds: readonly number[],
): Promise<ValuedShots["values"][]> {
  const columns = [
    ...[shots.baseLogit, shots.environment, shots.shooterTalent, shots.goalieTalent],
    ...[shots.xgUnadjusted, shots.xgShooterAdj, shots.xgGoalieAdj, shots.xgFullyAdj],
  ];
  return (await packedShots(view, gameIds, columns)).map((packed) => {
    const [
      baseLogit,
      environment,
      shooterTalent,
      goalieTalent,
      unadjusted,
      shooter_adj,
      goalie_adj,
      fully_adj,
    ] = unpackColumns(packed, columns.length);
    const xg = { unadjusted, shooter_adj, goalie_adj, fully_adj };
    return { baseLogit, environment, shooterTalent, goalieTalent, xg };
  });
}

/** Of every attempt of these games, in the order given. */
export async function readAttemptKeys(view: LeagueView, gameIds: readonly number[]): Promise<AttemptKeys> {
  const columns = [shots.gameId, shots.second, sql`coalesce(${shots.shooterId}, 0)`];
  const packs = await packedShots(view, gameIds, columns);
  const [gameId, second, shooterId] = unpackColumns(Buffer.concat(packs), columns.length);
  return { gameId, second, shooterId };
}

const LINE_TABLES = { skaters: skaterGames, goalies: goalieGames, teams: teamGames };

export async function readGameSums<Sum extends string>(
  { db, snapshot }: LeagueView,
  games: readonly StudyGame[],
  { subject, season, strength }: { subject: Subject; season: Season; strength: Strength },
  sums: readonly Sum[],
): Promise<GameSums<Sum>> {
  const table = LINE_TABLES[subject];
  const places = games.flatMap((game, place) =>
    game.season === season && game.type === "regular" && !game.bootstrap ? [place] : [],
  );
  const stored: Record<string, SQLWrapper> = getTableColumns(table);
  const who = stored.playerId ?? table.teamId;
  const columns = [who, table.teamId, ...sums.map((sum) => stored[sum])];
  const dates = [...new Set(places.map((place) => games[place].date))];
  const rows = await db
    .select({ gameId: table.gameId, packed: packedRows(columns, who) })
    .from(table)
    .where(and(eq(table.snapshotId, snapshot.id), isAnyOf(table.date, dates), eq(table.strength, strength)))
    .groupBy(table.gameId);
  const byGame = new Map(rows.map(({ gameId, packed }) => [gameId, packed]));
  const packs = places.map((place) => byGame.get(games[place].gameId) ?? Buffer.alloc(0));
  const [id, teamId, ...values] = unpackColumns(Buffer.concat(packs), columns.length);
  const game = packs.flatMap((pack, at) => Array(pack.length / (DOUBLE * columns.length)).fill(places[at]));
  return {
    ...(Object.fromEntries(sums.map((sum, at) => [sum, values[at]])) as Record<Sum, Float64Array>),
    length: id.length,
    id: new Int32Array(id),
    teamId: new Int32Array(teamId),
    game: new Int32Array(game),
  };
}

export function readSeasonTalent({ db, snapshot }: LeagueView, season: Season): Promise<SeasonTalent[]> {
  const { snapshotId, playerId, role, mean, variance } = talentSeasons;
  return db
    .select({ playerId, role, mean, variance })
    .from(talentSeasons)
    .where(and(eq(snapshotId, snapshot.id), eq(talentSeasons.season, season)))
    .orderBy(playerId, role);
}
