import { everyGameFilters } from "#lib/boards/filters.ts";
import { parseParams } from "#lib/boards/params.ts";
import { checkGameFilters } from "#lib/db/boards/check-filters.ts";
import { chunks } from "#lib/db/chunks.ts";
import { readTrainingGames } from "#lib/db/scoring/training-store.ts";
import { selectShots } from "#lib/db/shots/shot-records.ts";
import { FEATURE_HEADER, featureRows } from "#lib/xg/feature-rows.ts";
import { type Exporter, GAMES_PER_BATCH } from "./exporter.ts";

/** A fit takes whole games, so only games can be chosen. */
const featureFilters = everyGameFilters.omit({ team: true, venue: true });

/** The very columns and offsets that the walk scored and that later fits train on. */
export const exportFeatures: Exporter = async (view, options) => {
  const filters = parseParams(featureFilters, options);
  await checkGameFilters(view, filters);
  const { games } = await selectShots(view, { ...filters, strength: "all" });
  const ids = games.map(({ gameId }) => gameId);

  async function* batches() {
    for (const some of chunks(ids, GAMES_PER_BATCH)) {
      const stored = await readTrainingGames(view.db, view.snapshot.id, some);
      yield stored.flatMap(({ shots, offsets }) => featureRows(shots, offsets));
    }
  }
  return { header: FEATURE_HEADER, batches: batches() };
};
