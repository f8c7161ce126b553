import { group } from "d3-array";
import { and, asc, eq, sql } from "drizzle-orm";
import { otherSide, type Side } from "#lib/hockey/game.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import { deservedResult, verdictOn } from "#lib/totals/deserved.ts";
import type { GameShot } from "#lib/totals/game-shots.ts";
import { keyEventsOf } from "#lib/totals/key-events.ts";
import { HEADLINE_VARIANT, type Variant } from "#lib/xg/variants.ts";
import { isAnyOf } from "../any-of.ts";
import { playerNames, type TeamSeason, teamNames, teamPlaces } from "../directory/names.ts";
import { readGame } from "../imports/game-store.ts";
import type { LeagueView } from "../published.ts";
import { scoredGames } from "../scoring/schema.ts";
import { shots } from "../shots/schema.ts";
import { SHOT_FIELDS } from "../shots/shot-records.ts";
import { segments } from "../snapshots/schema.ts";
import { queryOneGame } from "./game-list.ts";
import { XG_COLUMNS } from "./game-summaries.ts";

const short = (value: number) => roundTo(value, 5);

/** What the deserved result reads of a shot. */
function playFields(variant: Variant) {
  return {
    side: sql<Side>`case when ${shots.isHome} then 'home' else 'away' end`,
    second: shots.second,
    kind: shots.kind,
    result: sql<
      GameShot["result"]
    >`case when ${shots.goal} then 'goal' when ${shots.onGoal} then 'save' else 'miss' end`,
    prior: shots.priorType,
    xg: XG_COLUMNS[variant],
  };
}

/** By game's id, its shots in order, as `deservedResult` reads them. */
export async function queryPlays({ db, snapshot }: LeagueView, games: readonly { id: number }[]) {
  const ids = games.map(({ id }) => id);
  const rows = await db
    .select({ gameId: shots.gameId, ...playFields(HEADLINE_VARIANT) })
    .from(shots)
    .where(and(eq(shots.snapshotId, snapshot.id), isAnyOf(shots.gameId, ids)))
    .orderBy(shots.eventIndex);
  return group(rows, ({ gameId }) => gameId);
}

/** A stored shot as a game's page has it, at the value `xg`. */
export function gameShotOf(
  shot: Omit<typeof shots.$inferSelect, "skatersFor" | "skatersAgainst">,
  xg: number,
  nameOf: (playerId: number | null, side: Side) => string | null,
): GameShot {
  const side = shot.isHome ? "home" : "away";
  return {
    id: shot.eventId,
    side,
    period: shot.period,
    second: shot.second,
    x: shot.x,
    y: shot.y,
    distance: shot.distance,
    angle: shot.angle,
    shooterId: shot.shooterId,
    shooter: nameOf(shot.shooterId, side),
    goalie: nameOf(shot.goalieId, otherSide(side)),
    type: shot.shotType,
    kind: shot.kind,
    result: shot.goal ? "goal" : shot.onGoal ? "save" : "miss",
    skaters: [shot.ownSkaters, shot.opposingSkaters],
    lead: shot.lead,
    prior: shot.priorType,
    priorGap: shot.priorGap,
    xg,
    unadjustedXg: shot.xgUnadjusted,
    logits: [
      shot.geometryLogit,
      shot.baseLogit - shot.geometryLogit,
      shot.environment,
      shot.shooterTalent,
      -shot.goalieTalent,
    ].map(short),
  };
}

async function queryGameShots(
  view: LeagueView,
  gameId: number,
  variant: Variant,
  teams: Record<Side, TeamSeason>,
): Promise<GameShot[]> {
  const players = await playerNames(view);
  const rows = await view.db
    .select({ ...SHOT_FIELDS, xg: XG_COLUMNS[variant] })
    .from(shots)
    .where(and(eq(shots.snapshotId, view.snapshot.id), eq(shots.gameId, gameId)))
    .orderBy(asc(shots.eventIndex));
  return rows.map((shot) =>
    gameShotOf(shot, shot.xg, (id, side) => players.get(id ?? -1)?.nameWith(teams[side].abbrev) ?? null),
  );
}

/** A game, its shots, who deserved it and the fit that scored it. Undefined for an unknown id. */
export async function queryGameDetail(view: LeagueView, gameId: number, variant = HEADLINE_VARIANT) {
  const summary = await queryOneGame(view, gameId, variant);
  if (!summary) return undefined;
  const [{ scored_games: game, segments: segment }] = await view.db
    .select()
    .from(scoredGames)
    .innerJoin(
      segments,
      and(eq(segments.snapshotId, scoredGames.snapshotId), eq(segments.index, scoredGames.segment)),
    )
    .where(and(eq(scoredGames.snapshotId, view.snapshot.id), eq(scoredGames.gameId, gameId)));
  const names = await teamNames(view);
  const teams = {
    home: names.named(game.homeTeamId, game.season),
    away: names.named(game.awayTeamId, game.season),
  };
  const places = teamPlaces(
    teams,
    names.all.filter(({ season }) => season === game.season),
  );
  const gameShots = await queryGameShots(view, gameId, variant, teams);
  const played = await readGame(view.db, view.league.id, gameId);
  const deserved = deservedResult(gameShots);
  return {
    summary,
    game,
    segment,
    teams,
    places,
    played,
    shots: gameShots,
    events: played ? keyEventsOf(played) : { goals: [], penalties: [], powerPlays: [] },
    deserved,
    verdict: verdictOn(summary, deserved, places),
  };
}

export type GameDetail = NonNullable<Awaited<ReturnType<typeof queryGameDetail>>>;
