import { and, asc, type Column, eq, inArray, lte, sql } from "drizzle-orm";
import type { TalentEstimate, TalentStanding, Trajectory } from "#lib/ekf/trajectory.ts";
import type { Season } from "#lib/hockey/season.ts";
import { cached } from "../cache.ts";
import { talentSeasons } from "../digests/schema.ts";
import { playerNames } from "../directory/names.ts";
import { players } from "../directory/schema.ts";
import type { LeagueView } from "../published.ts";
import { environment, scoredGames, talent } from "./schema.ts";

/** As many as a chart can show of one career. */
const POINTS = 80;

/**
 * Each player's estimate over time, in the order asked: finishing for a skater, saving for a goalie. A long
 * career is thinned evenly, keeping each season's first and last game. It ends with the season `through`,
 * or on the day `to`, and players with no shots by then are left out.
 */
export async function queryTrajectories(
  view: LeagueView,
  playerIds: readonly number[],
  through?: Season,
  to?: string,
): Promise<Trajectory[]> {
  const { playerId, date, season, mean, variance, role } = talent;
  const career = sql`(partition by ${playerId} order by ${date} rows between unbounded preceding and unbounded following)`;
  const games = view.db
    .select({
      playerId,
      name: players.name,
      lastName: players.lastName,
      role,
      date,
      season,
      mean,
      variance,
      kept: sql<boolean>`row_number() over ${career} % ceil(count(*) over ${career} / ${POINTS}::real)::int = 0
        or lag(${season}) over ${career} is distinct from ${season}
        or lead(${season}) over ${career} is distinct from ${season}`.as("kept"),
    })
    .from(talent)
    .innerJoin(players, and(eq(players.snapshotId, talent.snapshotId), eq(players.id, playerId)))
    .where(
      and(
        eq(talent.snapshotId, view.snapshot.id),
        inArray(playerId, [...playerIds]),
        inOwnRole(role),
        through === undefined ? undefined : lte(season, through),
        to === undefined ? undefined : lte(date, to),
      ),
    )
    .as("career");
  const rows = await view.db.select().from(games).where(sql`${games.kept}`).orderBy(asc(games.date));
  const names = await playerNames(view);
  return playerIds.flatMap((id) => {
    const own = rows.filter((row) => row.playerId === id);
    if (own.length === 0) return [];
    const points = own.map(({ date, season, mean, variance }) => ({ date, season, mean, variance }));
    const name = names.get(id)?.distinctName ?? own[0].name;
    return [{ id, name, lastName: own[0].lastName, role: own[0].role, points }];
  });
}

/** Goalies shoot now and then, which says nothing about them. */
const inOwnRole = (role: Column) => sql`(${role} = 'goalie') = (${players.position} = 'G')`;

/** Everyone who played in `season`, with their estimate after its last game or the day `to`, best first. */
export async function queryTalentStandings(
  view: LeagueView,
  season: Season,
  to?: string,
): Promise<TalentStanding[]> {
  const saved = and(eq(talentSeasons.snapshotId, view.snapshot.id), eq(talentSeasons.season, season));
  const estimates = await (to
    ? computeSeasonTalent(view, season, to)
    : view.db.select().from(talentSeasons).where(saved));
  const names = await playerNames(view);
  return estimates
    .flatMap(({ playerId: id, role, mean, variance, shots }) => {
      const player = names.get(id);
      if (!player || (role === "goalie") !== (player.position === "G")) return [];
      const { name, position, distinctName } = player;
      return { id, name, position, role, mean, variance, shots, distinctName };
    })
    .sort((a, b) => b.mean - a.mean || a.id - b.id);
}

/** The league's scoring environment after each day of games, up to the day `to`. */
export async function queryEnvironment(view: LeagueView, to?: string): Promise<TalentEstimate[]> {
  const { snapshotId, date, season, mean, variance } = environment;
  const days = await cached(view, "environment", () =>
    view.db
      .select({ date, season, mean, variance })
      .from(environment)
      .where(eq(snapshotId, view.snapshot.id))
      .orderBy(asc(date)),
  );
  return to ? days.filter((day) => day.date <= to) : days;
}

/** Each player's estimate after their last game of a season, or by the day `to`, worked out from the games' rows. */
export function computeSeasonTalent(
  { db, snapshot }: LeagueView,
  season: Season,
  to = "infinity",
  only?: TalentStanding["role"],
) {
  const own = sql`snapshot_id = ${snapshot.id} and season = ${season}`;
  const last = (column: Column) => sql<number>`(array_agg(${column} order by date desc, variance))[1]`;
  const { playerId, role, mean, variance, shots } = talent;
  return db
    .select({
      playerId,
      role,
      mean: last(mean),
      variance: last(variance),
      shots: sql<number>`sum(${shots})::int`,
    })
    .from(talent)
    .where(
      and(
        sql`${own} and date between (select min(date) from ${scoredGames} where ${own}) and ${to}`,
        only && eq(role, only),
      ),
    )
    .groupBy(playerId, role);
}
