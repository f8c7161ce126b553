import { type Formula, formulasOn } from "#lib/boards/catalogue.ts";
import type { Blank } from "#lib/boards/rating-scope.ts";
import { evaluator, type MetricRow, sumsReadBy } from "#lib/boards/rows.ts";
import { isOfWholeGame } from "#lib/totals/sums.ts";
import { fullTeamName, playerNames, teamNames } from "../directory/names.ts";
import type { LeagueView } from "../published.ts";
import { querySums, type StoredPart, type SumsRequest } from "../totals/sums.ts";
import { joinRatings } from "./rating-columns.ts";

export interface RowsRequest extends Omit<SumsRequest, "sums"> {
  formulas: readonly Formula[];
  /** Give a player a row for each franchise. */
  split: boolean;
}

export interface NamedRow extends MetricRow {
  sortName: string;
  /** The part that holds the row's last game. */
  latest: StoredPart;
  parts: StoredPart[];
}

/**
 * The one route from stored rows to numbers. Boards, season tables, game logs and box scores all take it.
 * Totals give the rows, and each other dataset then adds its columns.
 */
export async function queryMetricRows(
  view: LeagueView,
  request: RowsRequest,
): Promise<{ rows: NamedRow[]; blanks: Blank[] }> {
  const { subject, grain, formulas, split } = request;
  const [parts, teams, players] = await Promise.all([
    querySums(view, { ...request, sums: sumsReadBy(formulas) }),
    teamNames(view),
    subject === "teams" ? null : playerNames(view),
  ]);
  const teamOf = (part: StoredPart) => teams.named(part.teamId, part.season);

  const groups = new Map<string, StoredPart[]>();
  for (const part of parts) {
    const who = !players
      ? teamOf(part).franchise
      : split
        ? `${part.id} ${teamOf(part).franchise}`
        : `${part.id}`;
    const key =
      grain === "total" ? who : `${who} ${grain === "game" ? part.gameId : `${part.season} ${part.type}`}`;
    const group = groups.get(key);
    if (group) group.push(part);
    else groups.set(key, [part]);
  }

  const evaluate = evaluator(formulasOn("totals", formulas));
  const rows = Array.from(groups, ([key, group]) => {
    group.sort((a, b) => (a.date < b.date ? 1 : -1));
    const [latest] = group;
    const player = players?.get(latest.id);
    const name = player?.name ?? fullTeamName(teamOf(latest));
    return {
      key,
      id: latest.id,
      name,
      position: player?.position ?? null,
      teams: [...new Set(group.map((part) => teamOf(part).abbrev))].reverse(),
      ...evaluate(group),
      sortName: player ? `${player.lastName} ${name}` : name,
      latest,
      parts: group,
    };
  });
  const joined = formulas.filter(({ dataset }) => dataset !== "totals");
  const unrated = await joinRatings(view, request, joined, rows);
  return { rows, blanks: [...blankWholeGames(request, rows), ...unrated] };
}

/** A win or a start belongs to no one period or score, so under those splits it is blank, and not 0. */
function blankWholeGames({ scope, formulas }: RowsRequest, rows: readonly MetricRow[]): Blank[] {
  const columns = formulas.filter(({ reads }) => reads.some(isOfWholeGame)).map(({ metric }) => metric.id);
  if (columns.length === 0 || !(scope.period || scope.score)) return [];
  for (const { values } of rows) for (const id of columns) values[id] = null;
  return [{ columns, reason: "A game's result cannot be split by period or score." }];
}

/** Field by field, since leaving fields out with `...rest` is slow on a thousand rows. */
export function plainRow(row: NamedRow): MetricRow {
  const { key, id, name, position, teams, values, games, estimatedGames, missingGames, ratingsDate } = row;
  return { key, id, name, position, teams, values, games, estimatedGames, missingGames, ratingsDate };
}
