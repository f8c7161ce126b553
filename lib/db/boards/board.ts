import { type Board, pageOf, playsAt, rankBoard } from "#lib/boards/board.ts";
import { chooseColumns } from "#lib/boards/columns.ts";
import { type BoardFilters, MAX_PAGE_SIZE } from "#lib/boards/filters.ts";
import { NEVER } from "#lib/hockey/league.ts";
import type { Subject } from "#lib/totals/subject.ts";
import { fullTeamName, teamNames } from "../directory/names.ts";
import type { LeagueView } from "../published.ts";
import { queryCoverage, resolveScope, type Scope } from "../totals/scope.ts";
import { inLeagueOrder } from "./league-order.ts";
import { plainRow, queryMetricRows } from "./metric-rows.ts";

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
 * A leaderboard. Filters that name nothing published fall back to their defaults; `checkFilters` refuses them. With
 * `leadWithWar`, the overview gains WAR after its first column, if the filters leave it anything to say.
 */
export async function queryBoard(
  view: LeagueView,
  subject: Subject,
  filters: BoardFilters,
  leadWithWar = false,
): Promise<Board> {
  const scope = await resolveScope(view, filters);
  const coverage = await queryCoverage(view, scope);
  const hasShifts = coverage.missing < coverage.games || coverage.games === 0;
  const { preset, custom, shown, available, rate } = chooseColumns(subject, view.league, filters, hasShifts);
  const war = leadWithWar && !custom && preset.id === "overview" ? available.get("war") : undefined;

  const toi = available.get("toi");
  const formulas = [...new Set([...shown, war, available.get(filters.sort ?? ""), toi])].filter(
    (each) => each !== undefined,
  );
  const { split } = filters;
  const { rows, blanks } = await queryMetricRows(view, {
    subject,
    scope,
    grain: "total",
    formulas,
    options: filters,
    split,
  });
  const position = subject === "skaters" ? filters.position : undefined;
  const everyone = rows.filter((row) => playsAt(row.position, position));

  const isBlank = (id: string) =>
    blanks.some(({ columns }) => columns.includes(id)) && everyone.every(({ values }) => values[id] === null);
  const columns = (war && !isBlank("war") ? shown.toSpliced(1, 0, war) : shown).map(({ metric }) => metric);
  const sortable = formulas.map(({ metric }) => metric).filter(({ id }) => !isBlank(id));
  const filled = columns.filter(({ id, recordedFrom }) => recordedFrom !== NEVER && !isBlank(id));
  const [usual = columns[0]] = [
    ...preset.sorts.flatMap((sort) => filled.filter(({ id }) => id === sort)),
    ...filled.filter(({ good }) => good !== "neither"),
  ];
  // Without ice time there is no minimum of it, though a share still needs its sample.
  const asked = toi || filters.minToi === 0 ? filters : { ...filters, minToi: undefined };
  const ranking = rankBoard(everyone, sortable, asked, usual.id);
  const { rows: picked, paging } = pageOf(await inLeagueOrder(view, scope, ranking), columns, filters);

  const { season, through, from, to, team, opponent, last, period, score, minAge, maxAge } = scope;
  const splits = { opponent, last, period, score, minAge, maxAge };
  const sortedBy = available.get(ranking.sort);
  const { ranked, ...chosen } = ranking;
  const settled = { season, through, from, to, team, position, rate, ...chosen, page: paging.page };
  return {
    subject,
    filters: { ...filters, ...settled, ...splits, preset: preset.id, columns: custom },
    columns,
    rows: picked.map((row) => Object.assign(plainRow(row), { rank: row.rank, percentiles: row.percentiles })),
    total: paging.total,
    sample: (sortedBy?.countSample && sortedBy.metric.sample) || undefined,
    blanks,
    notes: scope.notes,
    coverage,
    hasShifts,
    seasons: view.snapshot.seasons.map((each) => each.season).reverse(),
    teams: await teamsIn(view, scope),
  };
}

/** Every team's expected goals for and against per 60, over the games that `filters` choose. */
export function queryTeamRates(view: LeagueView, filters: BoardFilters): Promise<Board> {
  const rates = { rate: "per60", sort: "xgf", page: 1, limit: MAX_PAGE_SIZE } as const;
  return queryBoard(view, "teams", { ...filters, ...rates, columns: ["xgf", "xga"] });
}
