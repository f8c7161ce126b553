import { and, desc, eq, getTableColumns, max, ne, or, type SQL } from "drizzle-orm";
import type { Season } from "#lib/hockey/season.ts";
import type { Comparable } from "#lib/ratings/projections/comparables.ts";
import type { Horizon, Projection } from "#lib/ratings/projections/projector.ts";
import { playerNames, teamNames } from "../directory/names.ts";
import type { LeagueView } from "../published.ts";
import { comparables, projections } from "./schema.ts";

const { snapshotId: _, season: __, ...PROJECTION } = getTableColumns(projections);

/** A season that the archive left unfinished has no rest to come once a later one has begun. */
function current({ snapshot }: LeagueView, ...conditions: SQL[]) {
  const latest = snapshot.seasons[snapshot.seasons.length - 1].season;
  return and(
    eq(projections.snapshotId, snapshot.id),
    or(ne(projections.horizon, "rest"), eq(projections.target, latest)),
    ...conditions,
  );
}

/** What has been projected, oldest first. */
export function queryProjectedSeasons(view: LeagueView): Promise<{ target: Season; horizon: Horizon }[]> {
  const { target, horizon } = projections;
  return view.db
    .selectDistinct({ target, horizon })
    .from(projections)
    .where(current(view))
    .orderBy(target, horizon);
}

export type NamedProjection = Projection & { name: string; team: string };

/** Everyone's, most WAR first. */
export async function queryProjections(
  view: LeagueView,
  target: Season,
  horizon: Horizon,
): Promise<NamedProjection[]> {
  const [players, teams] = await Promise.all([playerNames(view), teamNames(view)]);
  const wanted = current(view, eq(projections.target, target), eq(projections.horizon, horizon));
  const latestPart = view.db
    .select({ season: max(projections.season) })
    .from(projections)
    .where(wanted);
  const rows = await view.db
    .select(PROJECTION)
    .from(projections)
    .where(and(wanted, eq(projections.season, latestPart)))
    .orderBy(desc(projections.war), projections.playerId);
  const seenBy = horizon === "rest" ? target : target - 1;
  return rows.map((row) => ({
    ...row,
    name: players.get(row.playerId)?.name ?? "Unknown",
    team: teams.all.findLast(({ id, season }) => id === row.teamId && season <= seenBy)?.abbrev ?? "",
  }));
}

/** A player's projections as they stood after `season`: of the next one, and of its rest while it is unfinished. */
export async function queryPlayerProjections(
  view: LeagueView,
  playerId: number,
  season: Season,
): Promise<{ next?: Projection; rest?: Projection }> {
  const rows = await view.db
    .select(PROJECTION)
    .from(projections)
    .where(current(view, eq(projections.playerId, playerId)))
    .orderBy(desc(projections.season));
  const find = (target: Season, horizon: Horizon) =>
    rows.find((row) => row.target === target && row.horizon === horizon);
  return { next: find(season + 1, "season"), rest: find(season, "rest") };
}

export type NamedComparable = Comparable & { name: string };

/** Nearest first. None uses anything later than `season`. */
export async function queryComparables(
  view: LeagueView,
  playerId: number,
  season: Season,
): Promise<NamedComparable[]> {
  const players = await playerNames(view);
  const [row] = await view.db
    .select({ nearest: comparables.nearest })
    .from(comparables)
    .where(
      and(
        eq(comparables.snapshotId, view.snapshot.id),
        eq(comparables.season, season),
        eq(comparables.playerId, playerId),
      ),
    );
  return (row?.nearest ?? []).map((one) => ({ ...one, name: players.get(one.playerId)?.name ?? "Unknown" }));
}
