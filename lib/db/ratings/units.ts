import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import { dayNumber } from "#lib/hockey/days.ts";
import type { GameType } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import { ON_ICE_FIELDS } from "#lib/ratings/on-ice.ts";
import type { Unit, UnitKind, UnitSeason } from "#lib/ratings/units.ts";
import type { LeagueView } from "../published.ts";
import { units } from "./schema.ts";

const FLOAT_BYTES = 4;
const GAME_BYTES = FLOAT_BYTES * ON_ICE_FIELDS.length;

export function unitRow({ running, ...unit }: UnitSeason) {
  const bytes = Buffer.allocUnsafe(FLOAT_BYTES * running.length);
  running.forEach((value, index) => {
    bytes.writeFloatBE(value, FLOAT_BYTES * index);
  });
  return { ...unit, running: bytes };
}

interface UnitScope {
  season: Season;
  type: GameType;
  /** The last day to count. */
  to?: string;
  teamIds?: number[];
}

/** A season's totals in the form of one game's `running`, so that a day's and a season's are read alike. */
const SEASON_TOTALS = sql.join(
  ON_ICE_FIELDS.map((field) => sql`float4send(${units[field]})`),
  sql` || `,
);

function unitsIn({ snapshot }: LeagueView, { season, type, teamIds }: UnitScope, kinds: UnitKind[]) {
  return and(
    eq(units.snapshotId, snapshot.id),
    eq(units.season, season),
    eq(units.type, type),
    inArray(units.kind, kinds),
    teamIds && inArray(units.teamId, teamIds),
  );
}

/** A unit's games by the end of a day, and its totals then. */
function standingOn(to: string | undefined) {
  if (!to) return { games: units.games, totals: SEASON_TOTALS };
  const games = sql`width_bucket(${dayNumber(to)}::int, ${units.days})`;
  return { games, totals: sql`substr(${units.running}, ${GAME_BYTES} * (${games} - 1) + 1, ${GAME_BYTES})` };
}

/** The ice time of the busiest unit of a kind. */
export async function queryMostSeconds(view: LeagueView, scope: UnitScope, kind: UnitKind): Promise<number> {
  const { games, totals } = standingOn(scope.to);
  // Seconds come first in the totals, and positive floats sort as their big-endian bytes do.
  const { rows } = await view.db.execute<{ totals: Buffer }>(sql`
    select ${totals} as totals from ${units} where ${unitsIn(view, scope, [kind])} and ${games} > 0
    order by ${scope.to ? totals : units.seconds} desc limit 1`);
  return rows[0]?.totals.readFloatBE() ?? 0;
}

/** The units that had played by the scope's last day, with their totals on that day. */
export async function queryUnits(view: LeagueView, scope: UnitScope, kinds: UnitKind[], more?: SQL) {
  const { games, totals } = standingOn(scope.to);
  // Fives are added up, and a sum's last bits follow the order.
  const order = kinds.includes("five") ? sql`order by team_id, player_ids` : sql``;
  // There can be ten thousand, and as one row they are read in a third of the time.
  type Facts = [kind: UnitKind, teamId: number, playerIds: number[], games: number];
  const { rows } = await view.db.execute<{ facts: Facts[] | null; totals: Buffer }>(sql`
    select json_agg(json_build_array(kind, team_id, player_ids, games)) as facts, string_agg(totals, '') as totals
    from (select kind, team_id, player_ids, ${games} as games, ${totals} as totals
      from ${units} where ${and(unitsIn(view, scope, kinds), sql`${games} > 0`, more)} ${order}) listed`);
  const [{ facts, totals: bytes }] = rows;
  return (facts ?? []).map(([kind, teamId, playerIds, games], row) => {
    const unit = { type: scope.type, kind, teamId, playerIds, games } as Unit;
    ON_ICE_FIELDS.forEach((field, index) => {
      unit[field] = bytes.readFloatBE(GAME_BYTES * row + FLOAT_BYTES * index);
    });
    return unit;
  });
}
