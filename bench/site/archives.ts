import { mkdir, readdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { FeedFile } from "#lib/feeds/feed-file.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import type { SimulationOptions } from "#lib/sim/options.ts";
import { shippedRelease } from "#lib/walk/release.ts";
import { writeSimulatedArchive } from "#workers/jobs/demo.ts";

export const NIGHT_GAMES = 15;

/** Writes a simulated archive into a home, with its last games held back in a folder of their own. */
export async function simulateArchive(home: string, options: SimulationOptions) {
  const [archive, night] = [join(home, "seasons"), join(home, "night")];
  const games = await writeSimulatedArchive(archive, options);

  const lastSeason = join(archive, (await readdir(archive)).sort().at(-1) ?? "");
  const played = (await readdir(lastSeason))
    .filter((file) => file.includes(".pbp."))
    .map((file) => ({
      file,
      at: JSON.parse(new FeedFile(join(lastSeason, file)).body.toString()).startTimeUTC,
    }))
    .sort((a, b) => a.at.localeCompare(b.at));
  await mkdir(night);
  for (const { file } of played.slice(-NIGHT_GAMES)) {
    for (const name of [file, file.replace(".pbp.", ".shifts.")])
      await rename(join(lastSeason, name), join(night, name));
  }

  // The demo league's own release is a light one; the timings must be those of the NHL's.
  const release = shippedRelease(LEAGUES.nhl);
  await mkdir(join(home, "releases/demo"), { recursive: true });
  await writeFile(join(home, "releases/demo", `${release.name}.json`), JSON.stringify(release));
  return { archive, night, games };
}
