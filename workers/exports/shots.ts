import { parseParams } from "#lib/boards/params.ts";
import { shotFilters, shotRecord, XG_DECIMALS } from "#lib/boards/shot-record.ts";
import { checkGameFilters } from "#lib/db/boards/check-filters.ts";
import { chunks } from "#lib/db/chunks.ts";
import { queryShotRecords, selectShots } from "#lib/db/shots/shot-records.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import { type Exporter, GAMES_PER_BATCH } from "./exporter.ts";

const PROBABILITIES = new Set<string>(VARIANTS.map((variant) => `xg_${variant}`));

export const exportShots: Exporter = async (view, options) => {
  const filters = parseParams(shotFilters, options);
  await checkGameFilters(view, filters);
  const { games, where } = await selectShots(view, filters);
  const header = shotRecord.keyof().options;

  async function* batches() {
    for (const some of chunks(games, GAMES_PER_BATCH)) {
      const shots = await queryShotRecords(view, { games: some, where });
      yield shots.map((shot) =>
        header.map((name) =>
          PROBABILITIES.has(name) ? Number(shot[name]).toFixed(XG_DECIMALS) : shot[name],
        ),
      );
    }
  }
  return { header, batches: batches() };
};
