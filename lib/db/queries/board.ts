import type { Position } from "#lib/hockey/game.ts";
import { NEVER } from "#lib/hockey/league.ts";
import { type Board, percentilesAmong, qualifyingMinutes, rankRows } from "#lib/metrics/board.ts";
import { chooseColumns } from "#lib/metrics/columns.ts";
import type { BoardFilters } from "#lib/metrics/filters.ts";
import type { Subject } from "#lib/metrics/metric.ts";
import { clamp } from "#lib/stats/clamp.ts";
import type { LeagueView } from "../published.ts";
import { plainRow, queryMetricRows } from "./metric-rows.ts";
import { fullTeamName, teamNames } from "./names.ts";
import { queryCoverage, resolveScope, type Scope } from "./scope.ts";

function plays(position: Position | null, filter: BoardFilters["position"]): boolean {
  return filter === undefined || (filter === "F" ? position !== "D" : position === filter);
}

export async function teamsIn(
  view: LeagueView,
  { season, through }: Pick<Scope, "season" | "through">,
): Promise<Board["teams"]> {
  const playing = (await teamNames(view)).all.filter(
    (team) => team.season >= season && team.season <= through,
  );
  return [...new Map(playing.map((team) => [team.franchise, team])).values()]
    .map((team) => ({ abbrev: team.abbrev, name: fullTeamName(team) }))
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
}

/**
 * A leaderboard. Filters that name nothing published fall back to their defaults; `checkFilters` refuses them.
 * With `only`, it gives those ids' rows in place of a page, still ranked among all the others.
 */
export async function queryBoard(
  view: LeagueView,
  subject: Subject,
  filters: BoardFilters,
  only?: readonly number[],
): Promise<Board> {
  const scope = await resolveScope(view, filters);
  const coverage = await queryCoverage(view, scope);
  const hasShifts = coverage.missing < coverage.games || coverage.games === 0;
  const { preset, custom, shown, available, rate } = chooseColumns(subject, view.league, filters, hasShifts);
  const columns = shown.map(({ metric }) => metric);

  const recorded = columns.filter(({ recordedFrom }) => recordedFrom !== NEVER);
  const [presetSort] = [
    ...preset.sorts.flatMap((sort) => recorded.filter(({ id }) => id === sort)),
    ...recorded.filter(({ good }) => good !== "neither"),
  ];
  const asked = filters.sort === "name" || available.has(filters.sort ?? "") ? filters.sort : undefined;
  const sort = asked ?? (presetSort ?? columns[0]).id;
  const sortedBy = available.get(sort);
  const order = filters.order ?? (!sortedBy || sortedBy.metric.good === "low" ? "asc" : "desc");

  const toi = available.get("toi");
  const formulas = [...new Set([...shown, sortedBy, toi])].filter((formula) => formula !== undefined);
  const request = {
    subject,
    scope,
    grain: "total",
    formulas,
    options: filters,
    split: filters.split,
  } as const;
  const position = subject === "skaters" ? filters.position : undefined;
  const everyone = (await queryMetricRows(view, request)).filter((row) => plays(row.position, position));

  const needsQualifying = sortedBy?.isRatio && subject !== "teams";
  const automatic = needsQualifying ? qualifyingMinutes(everyone.map(({ values }) => values.toi ?? 0)) : 0;
  const minToi = toi ? (filters.minToi ?? automatic) : 0;
  const qualified = everyone.filter(({ values }) => (values.toi ?? 0) >= minToi);
  const ranked = rankRows(qualified, sort, order);
  const page = clamp(filters.page, 1, Math.ceil(ranked.length / filters.limit));
  const picked = only
    ? ranked.filter(({ row }) => only.includes(row.id))
    : ranked.slice((page - 1) * filters.limit, page * filters.limit);
  const percentilesOf = percentilesAmong(qualified, columns);

  const { season, through, from, to, team } = scope;
  const settled = { season, through, from, to, team, position, rate, sort, order, minToi, page };
  return {
    subject,
    filters: { ...filters, ...settled, preset: preset.id, columns: custom },
    columns,
    rows: picked.map(({ row, rank }) =>
      Object.assign(plainRow(row), { rank, percentiles: percentilesOf(row) }),
    ),
    total: ranked.length,
    coverage,
    hasShifts,
    seasons: view.snapshot.seasons.map((each) => each.season).reverse(),
    teams: await teamsIn(view, scope),
  };
}
