import { and, desc, eq, inArray, ne, type SQL, sql } from "drizzle-orm";
import type { GameSummary } from "#lib/metrics/game-summary.ts";
import type { Variant } from "#lib/xg/variants.ts";
import type { LeagueView } from "../published.ts";
import { teams } from "../schema/directory.ts";
import { scoredGames } from "../schema/scored.ts";
import { shots } from "../schema/shots.ts";

export const XG_COLUMNS = {
  unadjusted: shots.xgUnadjusted,
  shooter_adj: shots.xgShooterAdj,
  goalie_adj: shots.xgGoalieAdj,
  fully_adj: shots.xgFullyAdj,
};

interface Options {
  /** A condition on `scoredGames`. */
  where?: SQL;
  limit?: number;
  variant?: Variant;
}

/** Scores and expected goals, latest game first. */
export async function queryGameSummaries(
  { db, snapshot }: LeagueView,
  { where, limit = 100, variant = "shooter_adj" }: Options,
): Promise<GameSummary[]> {
  const games = await db
    .select()
    .from(scoredGames)
    .where(and(eq(scoredGames.snapshotId, snapshot.id), where))
    .orderBy(desc(scoredGames.date), desc(scoredGames.startTime), desc(scoredGames.gameId))
    .limit(limit);
  const totals = await db
    .select({ gameId: shots.gameId, teamId: shots.teamId, xg: sql<number>`sum(${XG_COLUMNS[variant]})` })
    .from(shots)
    .where(
      and(
        eq(shots.snapshotId, snapshot.id),
        inArray(
          shots.gameId,
          games.map(({ gameId }) => gameId),
        ),
        ne(shots.kind, "empty_net"),
      ),
    )
    .groupBy(shots.gameId, shots.teamId);
  const names = await db
    .select()
    .from(teams)
    .where(
      and(
        eq(teams.snapshotId, snapshot.id),
        inArray(teams.season, [...new Set(games.map(({ season }) => season))]),
      ),
    );

  return games.map((game) => {
    const side = (teamId: number, abbrev: string, score: number) => ({
      abbrev,
      score,
      name: names.find(({ id, season }) => id === teamId && season === game.season)?.name ?? abbrev,
      xg: totals.find((total) => total.gameId === game.gameId && total.teamId === teamId)?.xg ?? 0,
    });
    return {
      id: game.gameId,
      date: game.date,
      type: game.type,
      ending: game.ending,
      home: side(game.homeTeamId, game.homeAbbrev, game.homeScore),
      away: side(game.awayTeamId, game.awayAbbrev, game.awayScore),
    };
  });
}
