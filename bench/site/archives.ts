import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { FeedFile } from "#lib/feeds/feed-file.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import type { SimulationOptions } from "#lib/sim/options.ts";
import { shippedRelease } from "#lib/walk/release.ts";
import { writeSimulatedArchive } from "#workers/ingest/demo.ts";

export const NIGHT_GAMES = 15;

/** Some games' files, and how many games the site has once they are in. */
export interface Delivery {
  folder: string;
  total: number;
}

/** A season's play-by-play files, in order of play. */
async function listPlayed(season: string) {
  return (await readdir(season))
    .filter((file) => file.includes(".pbp."))
    .map((file) => {
      const { gameDate, startTimeUTC } = JSON.parse(new FeedFile(join(season, file)).body.toString());
      return { file, date: String(gameDate), at: String(startTimeUTC) };
    })
    .sort((a, b) => a.at.localeCompare(b.at));
}

/**
 * Writes a simulated archive into a home, with its last games held back, and then the start of one more season:
 * its opening night, the games up to its first refit, and the night after those.
 */
export async function simulateArchive(home: string, options: SimulationOptions & { seasons: number }) {
  const release = shippedRelease(LEAGUES.nhl);
  // The demo league's own release is a light one; the timings must be those of the NHL's.
  await mkdir(join(home, "releases/demo"), { recursive: true });
  await writeFile(join(home, "releases/demo", `${release.name}.json`), JSON.stringify(release));

  const folder = join(home, "seasons");
  const written = await writeSimulatedArchive(folder, { ...options, seasons: options.seasons + 1 });
  const [last, next] = (await readdir(folder)).sort().slice(-2);
  const [lastGames, nextGames] = [await listPlayed(join(folder, last)), await listPlayed(join(folder, next))];
  let total = written - nextGames.length - NIGHT_GAMES;
  const archive: Delivery = { folder, total };

  async function deliver(name: string, season: string, games: typeof nextGames, more: string[] = []) {
    await mkdir(join(home, name, season), { recursive: true });
    for (const file of [...games.flatMap(({ file }) => [file, file.replace(".pbp.", ".shifts.")]), ...more])
      await rename(join(folder, season, file), join(home, name, season, file));
    total += games.length;
    return { folder: join(home, name), total };
  }
  const refit = nextGames.findIndex(({ date }) => date > nextGames[release.schedule.segmentGames - 1].date);
  const bios = (await readdir(join(folder, next))).filter((file) => file.includes("-bios."));
  const deliveries = {
    archive,
    night: await deliver("night", last, lastGames.slice(-NIGHT_GAMES)),
    opening: await deliver("opening", next, nextGames.slice(0, NIGHT_GAMES), bios),
    autumn: await deliver("autumn", next, nextGames.slice(NIGHT_GAMES, refit)),
    refit: await deliver("refit", next, nextGames.slice(refit, refit + NIGHT_GAMES)),
  };
  await rm(join(folder, next), { recursive: true });
  return deliveries;
}
