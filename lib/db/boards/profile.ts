import { descending, groups } from "d3-array";
import { and, eq } from "drizzle-orm";
import { metricIds } from "#lib/boards/catalogue.ts";
import { DEFAULT_FILTERS, MAX_PAGE_SIZE, type PlayerSplits, type ScopeFilters } from "#lib/boards/filters.ts";
import type { Appearance, PercentileCard, ProfileFilters } from "#lib/boards/profile.ts";
import { SHOOTER_BASELINE } from "#lib/boards/xg-options.ts";
import type { PlayFilter } from "#lib/totals/cells.ts";
import { comparableStrength } from "#lib/totals/heat-map.ts";
import type { Subject } from "#lib/totals/subject.ts";
import { subjectOf } from "#lib/totals/subject.ts";
import { HEADLINE_VARIANT } from "#lib/xg/variants.ts";
import { isAnyOf } from "../any-of.ts";
import { cached } from "../cache.ts";
import type { DirectoryPlayer } from "../directory/players.ts";
import { players } from "../directory/schema.ts";
import { XG_COLUMNS } from "../games/game-summaries.ts";
import type { LeagueView } from "../published.ts";
import { shots } from "../shots/schema.ts";
import { opposingPlay, shotsFor } from "../shots/shot-records.ts";
import { resolveScope } from "../totals/scope.ts";
import { queryStoredSums } from "../totals/sums.ts";
import { queryBoard } from "./board.ts";

export type Player = DirectoryPlayer & { subject: "skaters" | "goalies" };

export async function queryPlayer({ db, snapshot }: LeagueView, id: number): Promise<Player | undefined> {
  const [player] = await db
    .select()
    .from(players)
    .where(and(eq(players.snapshotId, snapshot.id), eq(players.id, id)));
  return player && { ...player, subject: subjectOf(player.position) };
}

/** The seasons, kinds of game and teams that these players or teams played in, oldest first. */
export async function queryAppearances(
  view: LeagueView,
  subject: Subject,
  ids: readonly number[],
  filters: PlayerSplits & Pick<ScopeFilters, "to"> = {},
): Promise<Appearance[]> {
  const scope = await resolveScope(view, { ...filters, season: "all", type: "all" });
  const whose = subject === "teams" ? { scope: { ...scope, teamIds: [...ids] } } : { scope, playerIds: ids };
  const parts = await queryStoredSums(view, {
    ...whose,
    subject,
    grain: "season",
    strength: "all",
    columns: {},
  });
  const latestFirst = parts.toSorted((a, b) => descending(a.date, b.date));
  return groups(latestFirst, ({ season, type, teamId }) => `${season} ${type} ${teamId}`)
    .map(([, [{ season, type, teamId }]]) => ({ season, type, teamId }))
    .reverse();
}

const CARD_METRICS = {
  goalies: metricIds("gsax_per_100 gsax gsax_on_goal sv_pct hd_sv_pct md_sv_pct ld_sv_pct gaa"),
  skaters: metricIds("goals primary_assists ixg gax xgf xga xgf_pct xgf_pct_rel penalty_diff"),
  withoutShifts: metricIds("goals assists primary_points shots ixg ihd gax penalty_diff"),
};

/** `hasShifts` says whether the player's games have any: without them skaters are ranked on totals. */
export async function queryPercentileCard(
  view: LeagueView,
  { id, subject, position }: Player,
  filters: ProfileFilters,
  hasShifts: boolean,
): Promise<PercentileCard> {
  const byRate = subject === "skaters" && hasShifts;
  const columns = CARD_METRICS[subject === "goalies" || hasShifts ? subject : "withoutShifts"];
  const asked = {
    ...DEFAULT_FILTERS,
    ...filters,
    strength: byRate ? comparableStrength(filters.strength) : filters.strength,
    position: subject === "goalies" ? undefined : position === "D" ? "D" : "F",
    rate: byRate ? "per60" : "totals",
    columns,
    // A rate over time, where there is one, gives the card a board's minimum ice time.
    sort: subject === "goalies" ? "gaa" : columns[0],
    limit: MAX_PAGE_SIZE,
  } as const;
  const board = await cached(view, `card ${JSON.stringify(asked)}`, () => queryBoard(view, subject, asked));
  const row = board.rows.find((each) => each.id === id);
  return {
    rows: board.columns.flatMap(({ id, name, format }) => {
      const percentile = row?.percentiles[id] ?? null;
      return row && percentile !== null ? { id, name, format, value: row.values[id], percentile } : [];
    }),
    peers: subject === "goalies" ? "goalies" : position === "D" ? "defenders" : "forwards",
    count: board.total,
    minToi: board.filters.minToi,
    strength: asked.strength,
  };
}

/** The shots that a skater took, or a goalie faced, in these games, valued as in their ixG or xGA. */
export function queryPlayerShots(
  view: LeagueView,
  { id, subject }: Player,
  gameIds: readonly number[],
  play: PlayFilter,
) {
  return view.db
    .select({
      x: shots.x,
      y: shots.y,
      xg: XG_COLUMNS[subject === "goalies" ? HEADLINE_VARIANT : SHOOTER_BASELINE],
      xgWithTalent: shots.xgFullyAdj,
      quality: shots.xgUnadjusted,
      goal: shots.goal,
    })
    .from(shots)
    .where(
      and(
        eq(shots.snapshotId, view.snapshot.id),
        isAnyOf(shots.gameId, gameIds),
        eq(subject === "goalies" ? shots.goalieId : shots.shooterId, id),
        shotsFor(subject === "goalies" ? opposingPlay(play) : play),
      ),
    );
}

export type PlayerShot = Awaited<ReturnType<typeof queryPlayerShots>>[number];
