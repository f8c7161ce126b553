import { and, between, eq } from "drizzle-orm";
import type { Season } from "#lib/hockey/season.ts";
import type { LeagueView } from "../published.ts";
import { forecastStates, gameForecasts, teamStrengths } from "./schema.ts";

export type StrengthRow = typeof teamStrengths.$inferSelect;
export type ForecastRow = typeof gameForecasts.$inferSelect;

/** Oldest day first. */
export function queryStrengths({ db, snapshot }: LeagueView, season: Season): Promise<StrengthRow[]> {
  return db
    .select()
    .from(teamStrengths)
    .where(and(eq(teamStrengths.snapshotId, snapshot.id), eq(teamStrengths.season, season)))
    .orderBy(teamStrengths.date, teamStrengths.teamId);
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
