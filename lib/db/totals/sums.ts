import { and, between, or, type SQL, sql } from "drizzle-orm";
import { isSplitWithinSeason } from "#lib/boards/filters.ts";
import type { SumsPart } from "#lib/boards/rows.ts";
import { storedColumn, type XgOptions } from "#lib/boards/xg-options.ts";
import { otherSide, type Side } from "#lib/hockey/game.ts";
import { type Sheet, TEAM_INDEX } from "#lib/totals/sheet.ts";
import { type PartFacts, SheetSums } from "#lib/totals/sheet-sums.ts";
import { firstRecorded, type Sum } from "#lib/totals/sums.ts";
import { teamNames } from "../directory/names.ts";
import type { LeagueView } from "../published.ts";
import type { ColumnsRequest, PartsRequest } from "./parts.ts";
import { gameSheets, SEASON_SUMS } from "./schema.ts";
import { gamesInScope } from "./scope.ts";
import { hasSheets, queryGameSheets, readSheets } from "./sheets.ts";
import { sumRows, sumUnpackedGames } from "./sum-rows.ts";

export interface SumsRequest extends PartsRequest {
  sums: readonly Sum[];
  options: XgOptions;
}

/** The date and season are those of its last game. `type` needs the grain of a season; `gameId` and `isHome`, of a game. */
export type StoredPart = SumsPart & PartFacts;

/** The sums that formulas read, under the reader's choice of xG. */
export function querySums(
  view: LeagueView,
  { sums, options, ...request }: SumsRequest,
): Promise<StoredPart[]> {
  const { subject } = request;
  const columns = Object.fromEntries(sums.map((sum) => [sum, storedColumn(sum, subject, options)]));
  return queryStoredSums(view, {
    ...request,
    strength: options.strength,
    columns: columns as Record<Sum, string>,
    firstDays: [...new Set(sums.flatMap((sum) => firstRecorded(sum, subject, view.league) ?? []))],
  });
}

/** Whole seasons come from the season tables. Game logs, the edges of a date range and the splits come from sheets. */
export async function queryStoredSums<Name extends string>(
  view: LeagueView,
  request: ColumnsRequest<Name>,
): Promise<(PartFacts & Record<Name, number>)[]> {
  const { subject, scope, grain, firstDays = [] } = request;
  const isRolledUp = grain !== "game" && !isSplitWithinSeason(scope);
  const whole = scope.seasonDays.filter(
    ({ whole, from, to }) => isRolledUp && whole && !firstDays.some((day) => from < day && day <= to),
  );
  const rest = scope.seasonDays.filter((days) => !whole.includes(days));
  const inSeasons = sql`season = any(${sql.param(whole.map(({ season }) => season))})`;
  const parts = whole.length > 0 ? await sumRows(view, request, sql`${SEASON_SUMS[subject]}`, inSeasons) : [];
  if (rest.length === 0) return parts;
  const sumGames = (await hasSheets(view)) ? sumSheets : sumUnpackedGames;
  const days = rest.map(({ season, from, to }) => and(sql`season = ${season}`, between(sql`date`, from, to)));
  return parts.concat(await sumGames(view, request, sql`${or(...days)}`));
}

async function sumSheets<Name extends string>(view: LeagueView, request: ColumnsRequest<Name>, days: SQL) {
  const { scope, grain, playerIds, firstDays = [] } = request;
  const { period, score, venue, teamIds, opponentIds } = scope;
  function keyOf({ ids, gameId, season, type, date, shiftSource }: Sheet, side: Side) {
    const [team, opponent] = [ids[TEAM_INDEX[side]], ids[TEAM_INDEX[otherSide(side)]]];
    const isChosen =
      (venue ?? side) === side &&
      (teamIds?.includes(team) ?? true) &&
      (opponentIds?.includes(opponent) ?? true);
    if (!isChosen) return null;
    const span = grain === "total" ? "" : grain === "season" ? `${season} ${type}` : gameId;
    return `${team} ${shiftSource} ${span} ${firstDays.filter((day) => day <= date).length}`;
  }
  const sums = new SheetSums({ ...request, period, score, keyOf, includes: await whoCounts(view, request) });

  const ofPlayers = playerIds && sql`${gameSheets.playerIds} && ${sql.param(playerIds)}::int[]`;
  const where = and(gamesInScope(view, scope, gameSheets), days, ofPlayers);
  // Everyone's game logs are read once, by a download or a study, which must not grow with the archive.
  const keep = grain !== "game" || Boolean(playerIds ?? teamIds);
  const batches =
    scope.gameId === undefined
      ? readSheets(view.db, view.snapshot.id, where, keep)
      : [queryGameSheets(view, scope.gameId)];
  for await (const sheets of batches) {
    for (const sheet of sheets) sums.add(sheet);
  }
  return sums.parts();
}

/** Makes the test of who counts in a game, unless all do. It must meet the games latest first, each once. */
async function whoCounts(view: LeagueView, { subject, scope, playerIds }: ColumnsRequest<string>) {
  const { last } = scope;
  const eligible = subject === "teams" ? undefined : scope.eligible;
  if (!playerIds && !eligible && !last) return undefined;
  const teams = await teamNames(view);
  const counted = new Map<number | string, { games: number }>();
  return (id: number, { season }: Sheet): boolean => {
    if (playerIds?.includes(id) === false || eligible?.get(season)?.has(id) === false) return false;
    if (!last) return true;
    const who = subject === "teams" ? teams.named(id, season).franchise : id;
    const count = counted.get(who) ?? { games: 0 };
    if (count.games === 0) counted.set(who, count);
    return ++count.games <= last;
  };
}
