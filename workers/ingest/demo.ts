import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { constants, gzipSync } from "node:zlib";
import { seasonCode } from "#lib/hockey/season.ts";
import { simulateSeasons } from "#lib/sim/league.ts";
import type { SimulationOptions } from "#lib/sim/options.ts";

/** Writes a simulated league as an archive of NHL feed files, a folder a season. Returns its number of games. */
export async function writeSimulatedArchive(
  directory: string,
  options: SimulationOptions,
  onGame?: () => void,
): Promise<number> {
  let written = 0;
  for (const { season, skaterBios, goalieBios, schedule, games } of simulateSeasons(options)) {
    const folder = join(directory, String(seasonCode(season)));
    await mkdir(folder, { recursive: true });
    const save = (name: string, reply: unknown) =>
      writeFile(
        join(folder, `${name}.json.gz`),
        gzipSync(JSON.stringify(reply), { level: constants.Z_BEST_SPEED }),
      );

    await Promise.all([save("skater-bios", skaterBios), save("goalie-bios", goalieBios)]);
    if (schedule) await save("schedule", schedule);
    for (const { id, playByPlay, shiftChart } of games) {
      await Promise.all([save(`${id}.pbp`, playByPlay), save(`${id}.shifts`, shiftChart)]);
      written++;
      onGame?.();
    }
  }
  return written;
}
