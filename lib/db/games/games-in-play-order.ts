import { and, asc, between, eq, sql } from "drizzle-orm";
import type { ScopeFilters } from "#lib/boards/filters.ts";
import { dayNumber } from "#lib/hockey/days.ts";
import type { LeagueView } from "../published.ts";
import { scoredGames } from "../scoring/schema.ts";
import { gamesInScope, resolveScope } from "../totals/scope.ts";

/** The games that filters choose. One that is named by its id is looked for in every season. */
export async function queryGamesInPlayOrder(view: LeagueView, filters: ScopeFilters & { game?: number }) {
  const season = filters.season ?? (filters.game === undefined ? undefined : "all");
  const scope = await resolveScope(view, { ...filters, season });
  const games = await view.db
    .select()
    .from(scoredGames)
    .where(gamesInScope(view, { ...scope, gameId: filters.game }))
    .orderBy(asc(scoredGames.date), asc(scoredGames.startTime), asc(scoredGames.gameId));
  return { scope, games };
}

/** Tells whether a team played the day before a date from `from` to `to`. */
export async function queryPlayedYesterday({ db, snapshot }: LeagueView, from: string, to: string) {
  const { date, homeTeamId, awayTeamId } = scoredGames;
  const games = await db
    .select({ date, homeTeamId, awayTeamId })
    .from(scoredGames)
    .where(and(eq(scoredGames.snapshotId, snapshot.id), between(date, sql`${from}::date - 1`, to)));
  const played = new Set(
    games.flatMap((game) => [game.homeTeamId, game.awayTeamId].map((id) => `${id} ${dayNumber(game.date)}`)),
  );
  return (teamId: number, day: string) => played.has(`${teamId} ${dayNumber(day) - 1}`);
}
