import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { FeedFile } from "#lib/feeds/feed-file.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { shippedFormat } from "#lib/hockey/standings/shipped-formats.ts";
import { TEAM_NAMES } from "#lib/sim/names.ts";
import type { SimulationOptions } from "#lib/sim/options.ts";
import { shippedRelease } from "#lib/walk/release.ts";
import { writeSimulatedArchive } from "#workers/ingest/demo.ts";

export const NIGHT_GAMES = 15;

/** Some games' files, and how many games the site has once they are in. */
export interface Delivery {
  folder: string;
  total: number;
}

export type ArchiveOptions = SimulationOptions & { firstSeason: number; seasons: number; teams: number };

/** The NHL's playoffs, for the season after the archive's, so that its odds have a bracket to simulate. */
function nhlFormatFor({ firstSeason, seasons, teams }: ArchiveOptions) {
  const nhl = shippedFormat("nhl", 2023);
  const abbrevs = TEAM_NAMES.slice(0, teams).map(([abbrev]) => abbrev);
  const divisions = nhl?.divisions.map((division, at, { length }) => ({
    ...division,
    teams: abbrevs.filter((_, team) => team % length === at),
  }));
  return { ...nhl, league: "demo", season: seasonLabel(firstSeason + seasons), divisions };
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
 * its opening night with its schedule and format, the games up to its first refit, and the two nights after those.
 */
export async function simulateArchive(home: string, options: ArchiveOptions) {
  const release = shippedRelease(LEAGUES.nhl);
  // The demo league's own release is a light one; the timings must be those of the NHL's.
  await mkdir(join(home, "releases/demo"), { recursive: true });
  await writeFile(join(home, "releases/demo", `${release.name}.json`), JSON.stringify(release));

  const folder = join(home, "seasons");
  const written = await writeSimulatedArchive(folder, {
    ...options,
    seasons: options.seasons + 1,
    lastSeasonPlayed: 1 / 2,
  });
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
  await writeFile(join(folder, next, "format.json"), JSON.stringify(nhlFormatFor(options)));
  const ofSeason = (await readdir(join(folder, next))).filter((file) => !/\.(pbp|shifts)\./.test(file));
  const nightFrom = (first: number) => nextGames.slice(first, first + NIGHT_GAMES);
  const deliveries = {
    archive,
    playoffs: await deliver("playoffs", last, lastGames.slice(-NIGHT_GAMES)),
    opening: await deliver("opening", next, nightFrom(0), ofSeason),
    autumn: await deliver("autumn", next, nextGames.slice(NIGHT_GAMES, refit)),
    refit: await deliver("refit", next, nightFrom(refit)),
    ordinary: await deliver("ordinary", next, nightFrom(refit + NIGHT_GAMES)),
  };
  await rm(join(folder, next), { recursive: true });
  return deliveries;
}
