import { z } from "zod";
import { everyGameFilters } from "#lib/boards/filters.ts";
import { checkGameFilters } from "#lib/db/boards/check-filters.ts";
import { queryGamesInPlayOrder } from "#lib/db/games/games-in-play-order.ts";
import { readTrainingGames } from "#lib/db/scoring/training-store.ts";
import { countShots, modelledShots } from "#lib/db/shots/shot-records.ts";
import { columnsOf } from "#lib/format/columns.ts";
import { FEATURE_HEADER, featureRows } from "#lib/xg/feature-rows.ts";
import { gameTable } from "./game-table.ts";

const featureRecord = z
  .object({
    game_id: z.int().describe("The league's id for the game."),
    event_index: z.int().describe("The shot's place among its game's events, from 0."),
    season: z.int().describe("The year in which the season began."),
    goal: z.int().describe("1 for a goal."),
    offset: z.number().describe("The log-odds that talent and the league's scoring level add."),
  })
  .catchall(z.number().nullable().describe("An input of the model."));

/** The very columns and offsets that the walk scored and that later fits train on. */
export const features = gameTable({
  name: "features",
  summary: "The model's training matrix: the inputs of every modelled shot",
  // A fit takes whole games, so only games can be chosen.
  filters: everyGameFilters.omit({ team: true, venue: true }),
  row: featureRecord,
  columns: () => columnsOf(featureRecord, FEATURE_HEADER),
  async select(view, filters) {
    await checkGameFilters(view, filters);
    const { games } = await queryGamesInPlayOrder(view, filters);
    return {
      columns: columnsOf(featureRecord, FEATURE_HEADER),
      games,
      count: (view) => countShots(view, { games, where: modelledShots(view) }),
      async read({ db, snapshot }, games) {
        const ids = games.map(({ gameId }) => gameId);
        const stored = await readTrainingGames(db, snapshot.id, ids);
        return stored.flatMap(({ shots, offsets }) => featureRows(shots, offsets));
      },
    };
  },
});
