import { index } from "d3-array";
import { and, desc, eq, lte, ne, type SQL, sql } from "drizzle-orm";
import type { SeasonSchedule } from "#lib/hockey/fixture.ts";
import type { Side } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import { seriesWords } from "#lib/hockey/standings/series-words.ts";
import type { GameSummary } from "#lib/totals/game-summary.ts";
import { HEADLINE_VARIANT, type Variant } from "#lib/xg/variants.ts";
import { isAnyOf } from "../any-of.ts";
import { teamNames } from "../directory/names.ts";
import { querySchedule } from "../fixtures/queries.ts";
import type { LeagueView } from "../published.ts";
import { scoredGames } from "../scoring/schema.ts";
import { shots } from "../shots/schema.ts";

export const XG_COLUMNS = {
  unadjusted: shots.xgUnadjusted,
  shooter_adj: shots.xgShooterAdj,
  goalie_adj: shots.xgGoalieAdj,
  fully_adj: shots.xgFullyAdj,
};

/** Makes the function that gives a side's xG score in one of these games: its xG, less shots at an empty net. */
export async function queryXgScores(
  { db, snapshot }: LeagueView,
  gameIds: readonly number[],
  variant = HEADLINE_VARIANT,
) {
  const totals = await db
    .select({ gameId: shots.gameId, isHome: shots.isHome, xg: sql<number>`sum(${XG_COLUMNS[variant]})` })
    .from(shots)
    .where(
      and(eq(shots.snapshotId, snapshot.id), isAnyOf(shots.gameId, gameIds), ne(shots.kind, "empty_net")),
    )
    .groupBy(shots.gameId, shots.isHome);
  const bySide = index(
    totals,
    (total) => total.gameId,
    (total) => total.isHome,
  );
  return (gameId: number, side: Side) => bySide.get(gameId)?.get(side === "home")?.xg ?? 0;
}

interface Options {
  /** A condition on `scoredGames`. */
  where?: SQL;
  /** The last day to include. */
  to?: string;
  limit?: number;
  variant?: Variant;
}

/** Scores and expected goals, latest game first. */
export async function queryGameSummaries(
  view: LeagueView,
  { where, to, limit = 100, variant }: Options,
): Promise<GameSummary[]> {
  const { db, snapshot } = view;
  const games = await db
    .select()
    .from(scoredGames)
    .where(and(eq(scoredGames.snapshotId, snapshot.id), where, to ? lte(scoredGames.date, to) : undefined))
    .orderBy(desc(scoredGames.date), desc(scoredGames.startTime), desc(scoredGames.gameId))
    .limit(limit);
  const xgScoreOf = await queryXgScores(
    view,
    games.map(({ gameId }) => gameId),
    variant,
  );
  const teams = await teamNames(view);
  const schedules = new Map<Season, SeasonSchedule>();
  for (const { season, type } of games) {
    if (type === "playoffs" && !schedules.has(season))
      schedules.set(season, await querySchedule(view, season));
  }

  return games.map((game) => {
    const summary = (side: Side, teamId: number, abbrev: string, score: number) => ({
      abbrev,
      score,
      name: teams.named(teamId, game.season).name,
      xg: xgScoreOf(game.gameId, side),
    });
    const schedule = game.type === "playoffs" && schedules.get(game.season);
    return {
      id: game.gameId,
      date: game.date,
      type: game.type,
      ending: game.ending,
      ...(schedule && { series: seriesWords(view.league, schedule, game.gameId) }),
      home: summary("home", game.homeTeamId, game.homeAbbrev, game.homeScore),
      away: summary("away", game.awayTeamId, game.awayAbbrev, game.awayScore),
    };
  });
}
