// The bulk reads behind `StudyInputs`. Numbers travel as packed doubles, a game at a time.

import { and, eq, type SQLWrapper, sql } from "drizzle-orm";
import type { Season } from "#lib/hockey/season.ts";
import type { Strength } from "#lib/hockey/strength.ts";
import { recordFrom } from "#lib/stats/record-from.ts";
import type { Subject } from "#lib/totals/subject.ts";
import type { AttemptKeys, GameSums, SeasonTalent, StudyGame } from "#lib/validation/inputs.ts";
import type { ValuedShots } from "#lib/validation/scored-shots.ts";
import { isAnyOf } from "../any-of.ts";
import { talentSeasons } from "../digests/schema.ts";
import type { LeagueView } from "../published.ts";
import { shots } from "../shots/schema.ts";
import { resolveScope } from "../totals/scope.ts";
import { queryStoredSums } from "../totals/sums.ts";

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

export async function readGameSums<Sum extends string>(
  view: LeagueView,
  games: readonly StudyGame[],
  { subject, season, strength }: { subject: Subject; season: Season; strength: Strength },
  sums: readonly Sum[],
): Promise<GameSums<Sum>> {
  const places = new Map(games.flatMap((game, place) => (game.bootstrap ? [] : [[game.gameId, place]])));
  const parts = await queryStoredSums(view, {
    subject,
    scope: await resolveScope(view, { season, type: "regular" }),
    grain: "game",
    strength,
    columns: recordFrom(sums, (sum) => sum),
  });
  const placeOf = ({ gameId }: { gameId: number }) => places.get(gameId) ?? -1;
  const lines = parts
    .filter((part) => part.season === season && placeOf(part) >= 0)
    .sort((a, b) => placeOf(a) - placeOf(b) || a.id - b.id);
  const columns = sums.map((sum) => [sum, Float64Array.from(lines, (line) => line[sum])]);
  return {
    ...(Object.fromEntries(columns) as Record<Sum, Float64Array>),
    length: lines.length,
    id: Int32Array.from(lines, ({ id }) => id),
    teamId: Int32Array.from(lines, ({ teamId }) => teamId),
    game: Int32Array.from(lines, placeOf),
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
