import { and, between, eq, getTableColumns, lte, type SQL, sql } from "drizzle-orm";
import type { Season } from "#lib/hockey/season.ts";
import type { LeagueView } from "../published.ts";
import { selectMany } from "../select-many.ts";
import { forecastStates, gameForecasts, teamStrengths } from "./schema.ts";

export type StrengthRow = typeof teamStrengths.$inferSelect;
export type ForecastRow = typeof gameForecasts.$inferSelect;

function selectStrengths({ db, snapshot }: LeagueView, season: Season, where?: SQL): Promise<StrengthRow[]> {
  const { snapshotId, date, teamId } = teamStrengths;
  const own = and(eq(snapshotId, snapshot.id), eq(teamStrengths.season, season), where);
  return selectMany(
    db,
    getTableColumns(teamStrengths),
    sql`from ${teamStrengths} where ${own} order by ${date}, ${teamId}`,
  );
}

/** Oldest day first. */
export function queryStrengths(view: LeagueView, season: Season): Promise<StrengthRow[]> {
  return selectStrengths(view, season);
}

/** A team's strength on the eve of a season and after each of its games up to `to`, and every team's on the last of those days. */
export async function queryTeamStrengths(view: LeagueView, season: Season, teamId: number, to = "infinity") {
  const { date } = teamStrengths;
  const days = await selectStrengths(view, season, and(eq(teamStrengths.teamId, teamId), lte(date, to)));
  const own = days.filter(({ gp }, at) => gp !== days[at - 1]?.gp);
  const last = own.at(-1);
  return last && { own, league: await selectStrengths(view, season, eq(date, last.date)) };
}

/** Oldest first, played or not, of one season, of those up to `through`, or of all. */
export function queryForecasts(
  { db, snapshot }: LeagueView,
  { season, through = season, from, to }: { season?: Season; through?: Season; from?: string; to?: string },
): Promise<ForecastRow[]> {
  return db
    .select()
    .from(gameForecasts)
    .where(
      and(
        eq(gameForecasts.snapshotId, snapshot.id),
        between(gameForecasts.season, season ?? 0, through ?? 9999),
        between(gameForecasts.date, from ?? "-infinity", to ?? "infinity"),
      ),
    )
    .orderBy(gameForecasts.date, gameForecasts.gameId);
}

export async function queryForecast(
  { db, snapshot }: LeagueView,
  gameId: number,
): Promise<ForecastRow | undefined> {
  const [row] = await db
    .select()
    .from(gameForecasts)
    .where(and(eq(gameForecasts.snapshotId, snapshot.id), eq(gameForecasts.gameId, gameId)));
  return row;
}

/** Oldest first. The last may have only a schedule. */
export async function queryForecastSeasons({ db, snapshot }: LeagueView): Promise<Season[]> {
  const { season, snapshotId } = forecastStates;
  const rows = await db
    .select({ season })
    .from(forecastStates)
    .where(eq(snapshotId, snapshot.id))
    .orderBy(season);
  return rows.map((row) => row.season);
}
