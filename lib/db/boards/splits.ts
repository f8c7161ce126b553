import { ascending } from "d3-array";
import { and, eq } from "drizzle-orm";
import { chooseColumns } from "#lib/boards/columns.ts";
import { type BoardFilters, DEFAULT_FILTERS } from "#lib/boards/filters.ts";
import type { Metric } from "#lib/boards/metric.ts";
import type { Blank } from "#lib/boards/rating-scope.ts";
import type { MetricRow } from "#lib/boards/rows.ts";
import { type Ending, type GameType, otherSide } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import type { Subject } from "#lib/totals/subject.ts";
import { isAnyOf } from "../any-of.ts";
import { queryXgScores } from "../games/game-summaries.ts";
import type { LeagueView } from "../published.ts";
import { scoredGames } from "../scoring/schema.ts";
import type { Grain } from "../totals/parts.ts";
import { queryHasShifts, resolveScope, type Scope } from "../totals/scope.ts";
import { type NamedRow, plainRow, queryMetricRows } from "./metric-rows.ts";

/** Whose rows: some players', or with none the `team` filter's or everyone's. The rest is as on a board. */
export type SplitFilters = Partial<BoardFilters> & { playerIds?: readonly number[] };

export interface Splits<Row> {
  columns: Metric[];
  /** Oldest first. */
  rows: Row[];
  hasShifts: boolean;
  blanks: Blank[];
  notes: string[];
}

export type SeasonRow = MetricRow & { season: Season; type: GameType };
export type GameRow = SeasonRow & {
  gameId: number;
  date: string;
  isHome: boolean;
  opponent: string;
  /** The final score, shootout included. */
  score: number;
  opponentScore: number;
  ending: Ending;
  /** On a team's row, the game's xG score. Like the final score, it is the same at every strength. */
  xgScore?: { own: number; opponent: number };
};

async function querySplits(
  view: LeagueView,
  subject: Subject,
  given: SplitFilters,
  grain: Grain,
  narrow?: Partial<Scope>,
) {
  const stated: SplitFilters = Object.fromEntries(
    Object.entries(given).filter(([, value]) => value !== undefined),
  );
  const filters = { ...DEFAULT_FILTERS, ...stated };
  const scope = { ...(await resolveScope(view, filters)), ...narrow };
  const hasShifts = await queryHasShifts(view, scope);
  const { shown } = chooseColumns(subject, view.league, filters, hasShifts);
  const { playerIds, split } = filters;
  const { rows, blanks } = await queryMetricRows(view, {
    subject,
    scope,
    grain,
    formulas: shown,
    options: filters,
    playerIds,
    split,
  });
  rows.sort((a, b) => ascending(a.latest.date, b.latest.date) || a.id - b.id);
  return { columns: shown.map(({ metric }) => metric), rows, hasShifts, blanks, notes: scope.notes };
}

function seasonRow(row: NamedRow): SeasonRow {
  return { ...plainRow(row), season: row.latest.season, type: row.latest.type };
}

/** A game log. */
export async function queryByGame(
  view: LeagueView,
  subject: Subject,
  filters: SplitFilters,
  narrow?: Partial<Scope>,
): Promise<Splits<GameRow>> {
  const splits = await querySplits(view, subject, filters, "game", narrow);
  const ids = [...new Set(splits.rows.map(({ latest }) => latest.gameId))];
  const { gameId, homeAbbrev, awayAbbrev, homeScore, awayScore, ending } = scoredGames;
  const found = await view.db
    .select({ gameId, homeAbbrev, awayAbbrev, homeScore, awayScore, ending })
    .from(scoredGames)
    .where(and(eq(scoredGames.snapshotId, view.snapshot.id), isAnyOf(gameId, ids)));
  const games = new Map(found.map((game) => [game.gameId, game]));
  const xgScoreOf = subject === "teams" ? await queryXgScores(view, ids, filters.variant) : undefined;
  const rows = splits.rows.flatMap((row) => {
    const { gameId, date, isHome } = row.latest;
    const game = games.get(gameId);
    if (!game) return [];
    const [score, opponentScore] = isHome
      ? [game.homeScore, game.awayScore]
      : [game.awayScore, game.homeScore];
    const opponent = isHome ? game.awayAbbrev : game.homeAbbrev;
    const side = isHome ? "home" : "away";
    const xgScore = xgScoreOf && {
      own: xgScoreOf(gameId, side),
      opponent: xgScoreOf(gameId, otherSide(side)),
    };
    return {
      ...seasonRow(row),
      gameId,
      date,
      isHome,
      opponent,
      score,
      opponentScore,
      ending: game.ending,
      xgScore,
    };
  });
  return { ...splits, rows };
}

/** One row each over all the chosen games, without a board's ranks or minimum ice time. */
export async function queryTotals(
  view: LeagueView,
  subject: Subject,
  filters: SplitFilters,
): Promise<Splits<MetricRow>> {
  const splits = await querySplits(view, subject, filters, "total");
  return { ...splits, rows: splits.rows.map(plainRow) };
}

/** A row for each season and game type; every season unless the filters name some. */
export async function queryBySeason(
  view: LeagueView,
  subject: Subject,
  filters: SplitFilters,
): Promise<Splits<SeasonRow>> {
  const splits = await querySplits(view, subject, { ...filters, season: filters.season ?? "all" }, "season");
  return { ...splits, rows: splits.rows.map(seasonRow) };
}

/** A player's seasons, and apart from them a row for each team of a season that had several. */
export async function queryCareer(
  view: LeagueView,
  subject: Subject,
  filters: SplitFilters,
): Promise<Splits<SeasonRow> & { byTeam: SeasonRow[] }> {
  const career = await queryBySeason(view, subject, filters);
  const traded = career.rows.filter(({ teams }) => teams.length > 1);
  if (traded.length === 0) return { ...career, byTeam: [] };
  const { rows, blanks } = await queryBySeason(view, subject, { ...filters, split: true });
  const byTeam = rows.filter((row) =>
    traded.some(({ season, type }) => row.season === season && row.type === type),
  );
  return { ...career, byTeam, blanks };
}

/** Both sides' rows for one game. */
export async function queryGameRows(
  view: LeagueView,
  subject: Subject,
  { gameId, date }: { gameId: number; date: string },
  filters: SplitFilters = {},
): Promise<Splits<GameRow>> {
  const thatDay = {
    ...filters,
    season: "all",
    through: undefined,
    type: "all",
    from: date,
    to: date,
  } as const;
  return queryByGame(view, subject, thatDay, { gameId });
}
