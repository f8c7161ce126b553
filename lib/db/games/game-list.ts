import { and, desc, eq } from "drizzle-orm";
import type { GameFilters } from "#lib/boards/filters.ts";
import { SIDES, type Side, type Team } from "#lib/hockey/game.ts";
import type { GameSummary } from "#lib/totals/game-summary.ts";
import type { Variant } from "#lib/xg/variants.ts";
import { isAnyOf } from "../any-of.ts";
import { teamNames } from "../directory/names.ts";
import type { LeagueView } from "../published.ts";
import { scoredGames } from "../scoring/schema.ts";
import { gamesInScope, resolveScope } from "../totals/scope.ts";
import { queryGameSummaries } from "./game-summaries.ts";

/** One page of the games that the filters choose, latest first. */
export async function queryGamePage(
  view: LeagueView,
  filters: GameFilters & { variant?: Variant },
  { offset, limit }: { offset: number; limit: number },
): Promise<{ summaries: GameSummary[]; total: number }> {
  const { gameId, date, startTime } = scoredGames;
  const games = await view.db
    .select({ gameId })
    .from(scoredGames)
    .where(gamesInScope(view, await resolveScope(view, filters)))
    .orderBy(desc(date), desc(startTime), desc(gameId));
  const where = isAnyOf(
    gameId,
    games.slice(offset, offset + limit).map((game) => game.gameId),
  );
  return {
    summaries: await queryGameSummaries(view, { where, limit, variant: filters.variant }),
    total: games.length,
  };
}

export async function queryOneGame(
  view: LeagueView,
  id: number,
  variant?: Variant,
): Promise<GameSummary | undefined> {
  return (await queryGameSummaries(view, { where: eq(scoredGames.gameId, id), variant }))[0];
}

/** Two franchises' latest games against each other. */
export async function queryMeetings(view: LeagueView, sides: Record<Side, Team>, limit: number) {
  const { all } = await teamNames(view);
  const ids = all.flatMap(({ id, franchise }) =>
    SIDES.some((side) => sides[side].franchise === franchise) ? id : [],
  );
  const where = and(isAnyOf(scoredGames.homeTeamId, ids), isAnyOf(scoredGames.awayTeamId, ids));
  return queryGameSummaries(view, { where, limit });
}
