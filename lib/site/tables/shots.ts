import { shotFilters, shotRecord } from "#lib/boards/shot-record.ts";
import { checkGameFilters } from "#lib/db/boards/check-filters.ts";
import { countShots, queryShotRecords, selectShots } from "#lib/db/shots/shot-records.ts";
import { columnsOf, rowsOf } from "#lib/format/columns.ts";
import { gameTable } from "./game-table.ts";

export const shots = gameTable({
  name: "shots",
  summary: "Every unblocked attempt, with its four expected-goals values",
  filters: shotFilters,
  row: shotRecord,
  columns: () => columnsOf(shotRecord),
  async select(view, filters) {
    await checkGameFilters(view, filters);
    const { games, where } = await selectShots(view, filters);
    // A career is a small share of its seasons' games.
    const own =
      (filters.shooter ?? filters.goalie) !== undefined && (await countShots(view, { games, where }));
    return {
      columns: columnsOf(shotRecord),
      games: own ? games.filter(({ gameId }) => own.has(gameId)) : games,
      read: async (view, games) =>
        rowsOf(await queryShotRecords(view, { games, where }), shotRecord.keyof().options),
      count: async (view) => own || countShots(view, { games, where }),
    };
  },
});
