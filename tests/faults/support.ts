import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { closeDatabase } from "#lib/db/connect.ts";
import { archiveRoot } from "#lib/feeds/archive.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { simulateSeasons } from "#lib/sim/league.ts";
import { quietContext } from "#tests/support/database.ts";
import { publishedState, shortenSchedule } from "#tests/support/published-state.ts";
import type { JobContext } from "#workers/context.ts";
import { importFiles } from "#workers/ingest/import-files.ts";
import { clusterLayout } from "#workers/postgres/layout.ts";
import { joinCluster } from "#workers/postgres/lease.ts";
import { publishLeague } from "#workers/publish/publish.ts";
import { openMigrated } from "#workers/runtime/database.ts";

/** Two small seasons, in the folders in which they arrive. The last night also corrects an earlier game. */
export function writeDeliveries(root: string) {
  const folders = { first: join(root, "first"), older: join(root, "older"), night: join(root, "night") };
  const [older, latest] = [...simulateSeasons({ seasons: 2, teams: 4, games: 14 })].map((season) => ({
    ...season,
    games: [...season.games],
  }));
  const save = (folder, { season }, name, reply) => {
    const directory = join(folder, `${season}${season + 1}`);
    mkdirSync(directory, { recursive: true });
    writeFileSync(join(directory, `${name}.json`), JSON.stringify(reply));
  };
  const deliver = (folder, season, games) => {
    save(folder, season, "skater-bios", season.skaterBios);
    save(folder, season, "goalie-bios", season.goalieBios);
    for (const { id, playByPlay, shiftChart } of games) {
      save(folder, season, `${id}.pbp`, playByPlay);
      save(folder, season, `${id}.shifts`, shiftChart);
    }
  };
  deliver(folders.older, older, older.games);
  deliver(folders.first, latest, latest.games.slice(0, 8));
  const corrected = latest.games[7];
  for (const { typeDescKey, details } of corrected.playByPlay.plays) {
    if (typeDescKey === "shot-on-goal") Object.assign(details ?? {}, { yCoord: 3 });
  }
  deliver(folders.night, latest, [corrected, ...latest.games.slice(8, 11)]);
  return folders;
}

export async function importAndPublish(context: JobContext, ...paths: string[]) {
  await importFiles(context, paths);
  await publishLeague(context, LEAGUES.demo);
  return publishedState(context.db);
}

/** Every name in a home's archive, hidden ones included. */
export function archiveNames(home: string): string[] {
  return readdirSync(archiveRoot(home), { recursive: true, encoding: "utf8" }).sort();
}

/** A home with a private Postgres, which runs, and is restarted, until `close`. */
export async function openPrivateSite(home: string) {
  await shortenSchedule(home);
  const postgres = await joinCluster(home, () => {});
  const db = await openMigrated(postgres.url);
  return {
    db,
    home,
    context: quietContext(db, home),
    serverPid: () =>
      Number.parseInt(readFileSync(join(clusterLayout(home).data, "postmaster.pid"), "utf8"), 10),
    async close() {
      await closeDatabase(db);
      await postgres.leave();
    },
  };
}

/** Reads everything that is published, again and again, and notes each different answer. */
export function keepReading(db) {
  const states = new Map();
  const errors: Error[] = [];
  let reading = true;
  const finished = (async () => {
    while (reading) {
      await publishedState(db).then(
        (state) => states.set(JSON.stringify(state), state),
        (error) => errors.push(error),
      );
      await sleep(500);
    }
  })();
  return async function stop() {
    reading = false;
    await finished;
    return { states: [...states.values()], errors };
  };
}
