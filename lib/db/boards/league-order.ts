import type { Ranking, SortableRow } from "#lib/boards/board.ts";
import { queryStandings } from "../fixtures/standings.ts";
import type { LeagueView } from "../published.ts";
import type { Scope } from "../totals/scope.ts";

/** Parts teams that are level on points as the league does, if the board's points are those of its table. */
export async function inLeagueOrder<Row extends SortableRow>(
  view: LeagueView,
  { season, to }: Scope,
  ranking: Ranking<Row>,
): Promise<Ranking<Row>> {
  if (ranking.sort !== "standings_points") return ranking;
  const table = (await queryStandings(view, season, to)).rows.filter(({ gp }) => gp > 0);
  const rows = table.flatMap(({ team, points }) =>
    ranking.ranked.flatMap(({ row }) =>
      row.id === team.id && row.values.standings_points === points ? [row] : [],
    ),
  );
  if (rows.length !== table.length || rows.length !== ranking.ranked.length) return ranking;
  if (ranking.order === "asc") rows.reverse();
  return { ...ranking, ranked: rows.map((row, at) => ({ row, rank: at + 1 })) };
}
