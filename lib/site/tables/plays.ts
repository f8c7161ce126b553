import type { z } from "zod";
import { eventRecord, eventRecords } from "#lib/boards/event-record.ts";
import { metricFilters } from "#lib/boards/filters.ts";
import { FilterError } from "#lib/boards/params.ts";
import type { GameWithShots } from "#lib/boards/play-records.ts";
import type { DataRecord } from "#lib/boards/records.ts";
import { shotFilters } from "#lib/boards/shot-record.ts";
import { stintRecord, stintRecords } from "#lib/boards/stint-record.ts";
import { checkGameFilters } from "#lib/db/boards/check-filters.ts";
import { queryGamesInPlayOrder, queryPlayedYesterday } from "#lib/db/games/games-in-play-order.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { streamGamesWithShots } from "#lib/db/shots/games-with-shots.ts";
import type { ScoredGameRow } from "#lib/db/snapshots/play-order.ts";
import { columnsOf, type Row, rowsOf } from "#lib/format/columns.ts";
import { gameTable } from "./game-table.ts";

/** These choose whole games: `team` keeps its opponents' play too. */
const playFilters = shotFilters.omit({
  strength: true,
  period: true,
  score: true,
  shooter: true,
  goalie: true,
});

async function chooseGames(view: LeagueView, filters: z.output<typeof playFilters>) {
  await checkGameFilters(view, filters);
  if (filters.venue && !filters.team) throw new FilterError("venue", "needs a team");
  return (await queryGamesInPlayOrder(view, filters)).games;
}

async function readRows(
  view: LeagueView,
  games: ScoredGameRow[],
  row: z.ZodObject,
  recordsOf: (game: GameWithShots) => DataRecord[],
): Promise<Row[]> {
  const header = Object.keys(row.shape);
  const ids = games.map(({ gameId }) => gameId);
  const rows: Row[] = [];
  for await (const game of streamGamesWithShots(view, ids)) rows.push(...rowsOf(recordsOf(game), header));
  return rows;
}

export const events = gameTable({
  name: "events",
  summary: "Every event of the repaired play-by-play, with the players on the ice",
  filters: playFilters,
  row: eventRecord,
  columns: () => columnsOf(eventRecord),
  select: async (view, filters) => ({
    columns: columnsOf(eventRecord),
    games: await chooseGames(view, filters),
    read: (view, games) => readRows(view, games, eventRecord, eventRecords),
  }),
});

export const stints = gameTable({
  name: "stints",
  summary: "Every spell with the same players on the ice, cut again at each faceoff",
  filters: playFilters.extend({
    variant: metricFilters.shape.variant
      .unwrap()
      .default("shooter_adj")
      .describe("Whose talent the xG values include. RAPM is fitted on unadjusted."),
  }),
  row: stintRecord,
  columns: () => columnsOf(stintRecord),
  select: async (view, filters) => ({
    columns: columnsOf(stintRecord),
    games: await chooseGames(view, filters),
    async read(view, games) {
      const played = await queryPlayedYesterday(view, games[0].date, games[games.length - 1].date);
      return readRows(view, games, stintRecord, (each) => {
        const { home, away, date } = each.game;
        return stintRecords(each, filters.variant, {
          home: played(home.id, date),
          away: played(away.id, date),
        });
      });
    },
  }),
});
