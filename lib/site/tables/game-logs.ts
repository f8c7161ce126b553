import { group, rollup } from "d3-array";
import { joinedIds, metricsFor, type Rate } from "#lib/boards/catalogue.ts";
import { metricFilters, scopeFilters } from "#lib/boards/filters.ts";
import { columnName, metricHeader, metricRecord } from "#lib/boards/records.ts";
import { checkFilters } from "#lib/db/boards/check-filters.ts";
import { queryByGame } from "#lib/db/boards/splits.ts";
import { queryGamesInPlayOrder } from "#lib/db/games/games-in-play-order.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { queryStoredSums } from "#lib/db/totals/sums.ts";
import { type Column, columnsOf, rowsOf } from "#lib/format/columns.ts";
import type { League } from "#lib/hockey/league.ts";
import type { Subject } from "#lib/totals/subject.ts";
import { gameTable } from "./game-table.ts";
import { BY_GAME, BY_TEAM_GAME, metricRowSchema } from "./metric-table.ts";

const logFilters = scopeFilters.extend(metricFilters.omit({ preset: true, columns: true }).shape);

/** Ratings describe whole seasons, so a game has none. */
function gameMetrics(subject: Subject, league: League, rate: Rate) {
  const ratings = joinedIds(subject, league);
  return metricsFor(subject, league, rate).filter(({ id }) => !ratings.includes(id));
}

const lineKey = ({ id, gameId }: { id: number; gameId: number }) => `${id} ${gameId}`;

function gameLog(subject: Subject, noun: string) {
  const lead = subject === "teams" ? BY_TEAM_GAME : BY_GAME;
  const row = metricRowSchema(lead);

  function columnsAt(league: League, rate: Rate): Column[] {
    const meanings = new Map(
      gameMetrics(subject, league, rate).map((metric) => [columnName(metric, rate), metric.definition]),
    );
    const header = [...Object.keys(lead.shape), ...metricHeader(subject, [...meanings.keys()])];
    return columnsOf(row, header).map((each) => ({
      ...each,
      meaning: meanings.get(each.name) ?? each.meaning,
    }));
  }

  return gameTable({
    name: `${noun}-games`,
    summary: `Every ${noun}'s numbers in every game`,
    filters: logFilters,
    row,
    columns: (league) => columnsAt(league, "totals"),
    async select(view, filters) {
      await checkFilters(view, subject, filters);
      const metrics = gameMetrics(subject, view.league, filters.rate);
      const columns = columnsAt(view.league, filters.rate);
      const { scope, games } = await queryGamesInPlayOrder(view, filters);
      const queryLines = (view: LeagueView) =>
        queryStoredSums(view, { subject, scope, grain: "game", strength: filters.strength, columns: {} });
      // Everyone's last games are found over the whole scope, since a download is read a few days at a time.
      const chosen = scope.last ? new Set((await queryLines(view)).map(lineKey)) : undefined;
      return {
        columns,
        games,
        count: async (view) =>
          rollup(
            await queryLines(view),
            (lines) => lines.length,
            ({ gameId }) => gameId,
          ),
        async read(view, games) {
          const [first, last] = [games[0], games[games.length - 1]];
          const days = { season: first.season, through: last.season, from: first.date, to: last.date };
          const ids = metrics.map(({ id }) => id);
          const log = await queryByGame(view, subject, {
            ...filters,
            ...days,
            last: undefined,
            columns: ids,
          });
          // Without shifts a skater's log falls back to totals, which must not be given as rates.
          const known = metrics.filter(
            ({ needsShifts }) => log.hasShifts || subject !== "skaters" || !needsShifts,
          );
          const linesOf = group(
            log.rows.filter((line) => chosen?.has(lineKey(line)) ?? true),
            ({ gameId }) => gameId,
          );
          const records = games
            .flatMap(({ gameId }) => linesOf.get(gameId) ?? [])
            .map((line) => Object.assign(metricRecord(subject, line, known, filters.rate), lead.of(line)));
          return rowsOf(
            records,
            columns.map(({ name }) => name),
          );
        },
      };
    },
  });
}

export const gameLogs = [
  gameLog("skaters", "skater"),
  gameLog("goalies", "goalie"),
  gameLog("teams", "team"),
];
