import { and, eq } from "drizzle-orm";
import type { Season } from "#lib/hockey/season.ts";
import type { LeagueView } from "../published.ts";
import { gameForecasts, teamStrengths } from "./schema.ts";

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

/** Oldest first, played or not, of one season or of all. */
export function queryForecasts(
  { db, snapshot }: LeagueView,
  { season }: { season?: Season },
): Promise<ForecastRow[]> {
  return db
    .select()
    .from(gameForecasts)
    .where(
      and(
        eq(gameForecasts.snapshotId, snapshot.id),
        season === undefined ? undefined : eq(gameForecasts.season, season),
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
