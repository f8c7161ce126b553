import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { shots } from "#lib/db/shots/schema.ts";
import { listSnapshots } from "#lib/db/snapshots/write.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { simulateSeasons } from "#lib/sim/league.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { publishedState, shortenSchedule } from "#tests/support/published-state.ts";
import { isQuickRun } from "#tests/support/quick-run.ts";
import { importFiles } from "#workers/ingest/import-files.ts";
import { runNextFit } from "#workers/publish/next-fit.ts";
import { publishLeague } from "#workers/publish/publish.ts";
import { currentRelease, nextRelease, previousRelease } from "#workers/releases.ts";

const league = LEAGUES.demo;
const games = [];
const bios = [];
let folder;
let rebuilt;
let rebuiltFits;

async function save(name, reply) {
  const path = join(folder, name);
  await mkdir(join(path, ".."), { recursive: true });
  await writeFile(path, JSON.stringify(reply));
  return path;
}

/** The game as first reported, before the league moved its shots. */
function uncorrected(playByPlay) {
  const draft = structuredClone(playByPlay);
  for (const { details, typeDescKey } of draft.plays) if (typeDescKey === "shot-on-goal") details.yCoord = 3;
  return draft;
}

async function withSite(work) {
  const site = await createTestDatabase();
  await shortenSchedule(site.home);
  const night = async (paths) => {
    expect((await importFiles(site.context, paths)).setAside).toEqual([]);
    return publishLeague(site.context, league);
  };
  return work({ ...site, night }).finally(site.drop);
}

const storedFits = async (db) => (await db.execute("select key, md5(artifact) from fits order by key")).rows;
const filesOf = (some) => some.flatMap(({ playByPlay, shifts }) => [playByPlay, shifts]);

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "slotline-publish-"));
  // 2021-22 to 2023-24 takes in rink maps, two offseasons and a change of era.
  for (const season of simulateSeasons({ firstSeason: 2021, seasons: 3, teams: 4, games: 18, seed: 5 })) {
    const code = `${season.season}${season.season + 1}`;
    bios.push(await save(`${code}/skater-bios.json`, season.skaterBios));
    bios.push(await save(`${code}/goalie-bios.json`, season.goalieBios));
    for (const { id, playByPlay, shiftChart } of season.games) {
      games.push({
        date: playByPlay.gameDate,
        playByPlay: await save(`${code}/${id}.pbp.json`, playByPlay),
        draft: await save(`drafts/${id}.pbp.json`, uncorrected(playByPlay)),
        shifts: await save(`${code}/${id}.shifts.json`, shiftChart),
      });
    }
  }
  rebuilt = await withSite(async ({ db, night }) => {
    await night([...bios, ...filesOf(games)]);
    rebuiltFits = await storedFits(db);
    return publishedState(db);
  });
});
afterAll(() => rm(folder, { recursive: true }));

test.skipIf(isQuickRun)(
  "games imported in any batches and order, with corrections, give what one rebuild gives",
  async () => {
    const BATCHES = 5;
    // Mostly on time, so that checkpoints are used; sometimes late by any amount, so that they are rewound.
    const delay = fc.oneof(
      { arbitrary: fc.constant(0), weight: 25 },
      fc.integer({ min: -BATCHES, max: BATCHES }),
    );
    const arrival = fc.record({ game: delay, shifts: delay, correction: delay });
    const arrivals = fc.array(arrival, { minLength: games.length, maxLength: games.length });
    const biosArrivals = fc.array(fc.nat(BATCHES - 1), { minLength: bios.length, maxLength: bios.length });
    await fc.assert(
      fc.asyncProperty(arrivals, biosArrivals, (delays, biosBatches) =>
        withSite(async ({ db, night }) => {
          const batches = Array.from({ length: BATCHES }, (_, batch) =>
            bios.filter((_, at) => biosBatches[at] === batch),
          );
          games.forEach(({ playByPlay, draft, shifts }, index) => {
            const batchOf = (late) =>
              Math.max(0, Math.min(BATCHES - 1, Math.floor((index * BATCHES) / games.length) + late));
            const { game, correction, shifts: shiftsDelay } = delays[index];
            const [first, last] = [batchOf(game), batchOf(correction)].sort();
            if (first < last) batches[first].push(draft);
            batches[last].push(playByPlay);
            batches[batchOf(shiftsDelay)].push(shifts);
          });
          for (const batch of batches) await night(batch);
          expect(await publishedState(db)).toEqual(rebuilt);
        }),
      ),
      { seed: 11, numRuns: 5, endOnFailure: true },
    );
  },
);

test("a night scores only its own games, a correction replays from its day, and a repeat does nothing", () =>
  withSite(async ({ db, night }) => {
    const dates = [...new Set(games.map(({ date }) => date))].slice(-14);
    const on = (date) => games.filter((game) => game.date === date);
    await night([...bios, ...filesOf(games.filter(({ date }) => date < dates[0]))]);
    for (const date of dates) expect((await night(filesOf(on(date)))).gamesScored).toBe(on(date).length);
    expect(await publishedState(db)).toEqual(rebuilt);

    const [corrected] = on(dates.at(-3));
    const since = games.filter(({ date }) => date >= corrected.date).length;
    expect((await night([corrected.draft])).gamesScored).toBe(since);
    expect((await publishedState(db)).shots).not.toBe(rebuilt.shots);
    expect((await night([corrected.playByPlay])).gamesScored).toBe(since);
    expect(await night([...bios, ...filesOf(games)])).toEqual({ changed: false, gamesScored: 0 });
    expect(await publishedState(db)).toEqual(rebuilt);
    expect(await listSnapshots(db, league.id)).toHaveLength(1);
  }));

test.skipIf(isQuickRun)(
  "refits made ahead are the ones that the next night uses, a season's first included",
  () =>
    withSite(async ({ db, context, night }) => {
      const keys = async () => (await storedFits(db)).map(({ key }) => key);
      const dates = [...new Set(games.map(({ date }) => date))].filter((date) => date > "2023-08");
      await night([...bios, ...filesOf(games.filter(({ date }) => date < dates[0]))]);
      const before = await keys();
      for (const date of dates) {
        // These short seasons have no playoffs to say that they are ending.
        await db.execute("update snapshots set seasons = jsonb_set(seasons, '{-1,playoffs,games}', '1')");
        await runNextFit(context, league);
        await night([]);
        const ready = await keys();
        await night(filesOf(games.filter((game) => game.date === date)));
        expect(ready).toEqual(expect.arrayContaining(await keys()));
      }
      expect((await keys()).length).toBeGreaterThan(before.length + 1);
      expect(await publishedState(db)).toEqual(rebuilt);
      expect(await storedFits(db)).toEqual(rebuiltFits);
    }),
);

test.skipIf(isQuickRun)("two walks of one league take turns, and the second finds nothing to do", () =>
  withSite(async ({ db, context }) => {
    await importFiles(context, [...bios, ...filesOf(games)]);
    const both = await Promise.all([publishLeague(context, league), publishLeague(context, league)]);
    expect(both.map(({ gamesScored }) => gamesScored).sort()).toEqual([0, games.length]);
    expect(await publishedState(db)).toEqual(rebuilt);
  }),
);

test.skipIf(isQuickRun)(
  "a new release is built beside the last, rollback catches that one up, and older ones are pruned",
  () =>
    withSite(async ({ db, home, context, night }) => {
      const names = async () => (await listSnapshots(db, league.id)).map(({ releaseName }) => releaseName);
      async function release(priorMean) {
        const current = await currentRelease(home, league);
        const choice = nextRelease({
          ...current,
          filter: { ...current.filter, shooter: { ...current.filter.shooter, priorMean } },
        });
        await publishLeague(context, league, choice);
      }
      await night([...bios, ...filesOf(games.slice(0, -4))]);
      await expect(publishLeague(context, league, previousRelease)).rejects.toThrow("no earlier release");
      await release(0.1);
      await night(filesOf(games.slice(-4)));
      expect(await names()).toEqual(["xg-2", "xg-1"]);
      expect((await publishedState(db)).shots).not.toBe(rebuilt.shots);

      expect((await publishLeague(context, league, previousRelease)).gamesScored).toBeLessThan(8);
      expect(await publishedState(db)).toEqual(rebuilt);

      await release(0.2);
      expect(await names()).toEqual(["xg-3", "xg-1"]);
      expect(await db.$count(shots)).toBe(2 * Number.parseInt(rebuilt.shots, 10));
    }),
);

test("deleting the database and importing the archive again restores the same site", () =>
  withSite(async ({ home, night }) => {
    await night([...bios, ...games.map(({ draft }) => draft)]);
    await night(filesOf(games));
    await withSite(async (fresh) => {
      await fresh.night([join(home, "archive")]);
      expect(await publishedState(fresh.db)).toEqual(rebuilt);
    });
  }));
