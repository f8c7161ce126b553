import { and, between, eq, getTableColumns, inArray, notInArray, type SQL, sql } from "drizzle-orm";
import { type ShotFilters, type ShotRecord, XG_DECIMALS } from "#lib/boards/shot-record.ts";
import { leadRange, oppositeScore, periodRange } from "#lib/hockey/game-state.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { oppositeStrength, STRENGTHS_OF, type Strength, skaterPair } from "#lib/hockey/strength.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import type { PlayFilter } from "#lib/totals/cells.ts";
import { isAnyOf } from "../any-of.ts";
import { playerNames } from "../directory/names.ts";
import { queryGamesInPlayOrder } from "../games/games-in-play-order.ts";
import type { LeagueView } from "../published.ts";
import { scoredGames } from "../scoring/schema.ts";
import type { ScoredGameRow } from "../snapshots/play-order.ts";
import { shots } from "./schema.ts";

const { skatersFor, skatersAgainst, ...fields } = getTableColumns(shots);
/** A shot without the skaters on the ice, which are slow to read. */
export const SHOT_FIELDS = fields;

/** The games that a choice of shots lies in, in order of play, and the condition on their shots. */
export interface ShotSelection {
  games: ScoredGameRow[];
  where: SQL | undefined;
}

/** Picks the shots taken at a strength, as the shooter's side saw it. */
function shotsAt(strength: Strength): SQL {
  const situations = Object.entries(STRENGTHS_OF).flatMap(([situation, wider]) =>
    wider.includes(strength) ? situation : [],
  );
  return strength === "all" ? sql`true` : sql`${shots.situation} in ${situations}`;
}

/** Picks the shots that a side took in some of its play. */
export function shotsFor({ strength, period, score }: PlayFilter): SQL {
  return sql`${and(
    shotsAt(strength),
    period && between(shots.period, ...periodRange(period)),
    score && between(shots.lead, ...leadRange(score)),
  )}`;
}

export function modelledShots({ snapshot }: LeagueView): SQL | undefined {
  return and(eq(shots.snapshotId, snapshot.id), eq(shots.kind, "modelled"));
}

/** Joins a season's games to their modelled shots. */
export function modelledShotsOf(view: LeagueView, season: Season): SQL {
  return sql`${and(
    eq(scoredGames.snapshotId, view.snapshot.id),
    eq(scoredGames.season, season),
    eq(shots.gameId, scoredGames.gameId),
    modelledShots(view),
  )}`;
}

/** The same play, as the other side sees it. */
export function opposingPlay({ strength, period, score }: PlayFilter): PlayFilter {
  return { strength: oppositeStrength(strength), period, score: oppositeScore(score) };
}

export async function selectShots(view: LeagueView, filters: ShotFilters): Promise<ShotSelection> {
  const { shooter, goalie, venue } = filters;
  const { scope, games } = await queryGamesInPlayOrder(view, filters);
  const where = and(
    eq(shots.snapshotId, view.snapshot.id),
    shotsFor(filters),
    scope.teamIds && inArray(shots.teamId, scope.teamIds),
    scope.opponentIds && notInArray(shots.teamId, scope.opponentIds),
    venue && eq(shots.isHome, venue === "home"),
    shooter === undefined ? undefined : eq(shots.shooterId, shooter),
    goalie === undefined ? undefined : eq(shots.goalieId, goalie),
  );
  return { games, where };
}

function inSelection({ games, where }: ShotSelection): SQL | undefined {
  return and(
    where,
    isAnyOf(
      shots.gameId,
      games.map(({ gameId }) => gameId),
    ),
  );
}

export async function queryShotRecords(view: LeagueView, selection: ShotSelection): Promise<ShotRecord[]> {
  const players = await playerNames(view);
  const rows = await view.db.select(SHOT_FIELDS).from(shots).where(inSelection(selection));
  const order = new Map(selection.games.map(({ gameId }, index) => [gameId, index]));
  const placeOf = (shot: { gameId: number }) => order.get(shot.gameId) ?? 0;
  const round = (xg: number) => roundTo(xg, XG_DECIMALS);
  rows.sort((a, b) => placeOf(a) - placeOf(b) || a.eventIndex - b.eventIndex);
  return rows.map((shot) => {
    const game = selection.games[placeOf(shot)];
    return {
      game_id: shot.gameId,
      event_id: shot.eventId,
      game_type: game.type,
      game_seconds: shot.second,
      shooter_id: shot.shooterId,
      goalie_id: shot.goalieId,
      strength: skaterPair(shot.ownSkaters, shot.opposingSkaters),
      x: shot.x,
      y: shot.y,
      goal: shot.goal ? 1 : 0,
      kind: shot.kind,
      xg_unadjusted: round(shot.xgUnadjusted),
      xg_shooter_adj: round(shot.xgShooterAdj),
      xg_goalie_adj: round(shot.xgGoalieAdj),
      xg_fully_adj: round(shot.xgFullyAdj),
      season: seasonLabel(game.season),
      date: game.date,
      period: shot.period,
      team: shot.isHome ? game.homeAbbrev : game.awayAbbrev,
      opponent: shot.isHome ? game.awayAbbrev : game.homeAbbrev,
      is_home: shot.isHome ? 1 : 0,
      shooter: players.get(shot.shooterId ?? -1)?.name ?? null,
      goalie: players.get(shot.goalieId ?? -1)?.name ?? null,
      situation: shot.situation,
      lead: shot.lead,
      shot_type: shot.shotType,
      on_goal: shot.onGoal ? 1 : 0,
      distance: shot.distance,
      angle: shot.angle,
      prior_event: shot.priorType,
      xg_on_goal: shot.xgOnGoal,
      base_logit: shot.baseLogit,
      environment: shot.environment,
      shooter_talent: shot.shooterTalent,
      goalie_talent: shot.goalieTalent,
      bootstrap: game.bootstrap ? 1 : 0,
    };
  });
}

/** By the ids of the games that have any. */
export async function countShots(view: LeagueView, selection: ShotSelection): Promise<Map<number, number>> {
  const counted = await view.db
    .select({ gameId: shots.gameId, count: sql<number>`count(*)::int` })
    .from(shots)
    .where(inSelection(selection))
    .groupBy(shots.gameId);
  return new Map(counted.map(({ gameId, count }) => [gameId, count]));
}
