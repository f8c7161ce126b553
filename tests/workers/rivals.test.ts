import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readPublished } from "#lib/db/published.ts";
import { readRivalArtifact, readRivalValues } from "#lib/db/rivals/queries.ts";
import { readTrainingGames } from "#lib/db/scoring/training-store.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { simulateSeasons } from "#lib/sim/league.ts";
import { auc } from "#lib/stats/auc.ts";
import { findRival, RIVALS } from "#lib/xg/rivals/registry.ts";
import { concatShots, isModelled, rowsWhere } from "#lib/xg/shot-columns.ts";
import { createTestDatabase } from "#tests/support/database.ts";
import { shortenSchedule } from "#tests/support/published-state.ts";
import { rivals } from "#workers/datasets/rivals.ts";
import { runDataset } from "#workers/datasets/run.ts";
import { importFiles } from "#workers/ingest/import-files.ts";
import { publishLeague, publishRebuild } from "#workers/publish/publish.ts";

const league = LEAGUES.demo;
const SEASONS = [2021, 2022, 2023];
const FEW = ["trees", "grid", "shot-multiplier"].map(findRival);
const replies = [];
for (const { games } of simulateSeasons({ firstSeason: 2021, seasons: 3, teams: 4, games: 18, seed: 5 })) {
  for (const { playByPlay } of games) replies.push(playByPlay);
}
const sites = [];
let rebuilt;

/** Over all the rivals. */
async function countGamesScored(list, run) {
  const scored = new Set();
  const watch = (rival) => (settings) => {
    const model = rival.create(settings);
    const score = (artifact, shots) => {
      for (const gameId of shots.gameId) scored.add(`${rival.id} ${gameId}`);
      return model.score(artifact, shots);
    };
    return { ...model, score };
  };
  await run(list.map((rival) => ({ ...rival, create: watch(rival) })));
  return scored.size;
}

async function newSite() {
  const site = await createTestDatabase();
  sites.push(site);
  await shortenSchedule(site.home);
  const read = (query) => readPublished(site.db, league, query);
  return {
    read,
    run: (some = RIVALS) =>
      countGamesScored(some, async (list) => {
        await runDataset(site.context, league, rivals(list));
        await publishRebuild(site.context, league);
      }),
    query: async (text) => (await site.db.execute(text)).rows,
    values: (season) => read(async (view) => (await readRivalValues(view, season)).byRival),
    async publish(some) {
      const paths = some.map(({ id }) => join(site.home, `${id}.pbp.json`));
      await Promise.all(some.map((reply, at) => writeFile(paths[at], JSON.stringify(reply))));
      await importFiles(site.context, paths);
      await publishLeague(site.context, league);
    },
  };
}

async function expectAsRebuilt(site) {
  for (const season of SEASONS) {
    const [found, wanted] = [await site.values(season), await rebuilt.values(season)];
    for (const { id } of FEW) expect(found.get(id), `${id} in ${season}`).toEqual(wanted.get(id));
  }
}

beforeAll(async () => {
  rebuilt = await newSite();
  await rebuilt.publish(replies);
  await rebuilt.run();
});
afterAll(() => Promise.all(sites.map((site) => site.drop())));

test("every rival gives a probability to each modelled shot, in the training games' order", async () => {
  await rebuilt.read(async (view) => {
    const { games, byRival } = await readRivalValues(view, 2023);
    const stored = await readTrainingGames(
      view.db,
      view.snapshot.id,
      games.map((game) => game.gameId),
    );
    const shots = concatShots(stored.map((game) => game.shots));
    const modelled = rowsWhere(shots, (row) => isModelled(shots, row));
    expect(modelled.length).toBeLessThan(shots.length);
    for (const { id } of RIVALS) {
      const values = byRival.get(id);
      expect(values).toHaveLength(shots.length);
      expect(rowsWhere(values, (row) => values[row] > 0 && values[row] < 1)).toEqual(modelled);
    }
    const pick = (column) => modelled.map((row) => column[row]);
    expect(auc(pick(byRival.get("location")), pick(shots.goal))).toBeGreaterThan(0.65);
    expect(await readRivalArtifact(view, "shot-multiplier")).toMatchObject({ season: 2023 });
    expect(await readRivalArtifact(view, "shot-multiplier", 2022)).toMatchObject({ season: 2022 });
    expect(await readRivalArtifact(view, "unknown")).toBeNull();
  });
});

test("a second run has nothing to do", async () => {
  expect(await rebuilt.run()).toBe(0);
});

test("nights give a rebuild's values, never change an earlier one, and cost only their own games", async () => {
  const site = await newSite();
  expect(await site.run(FEW)).toBe(0);
  // Inside the bootstrap, past it, across an offseason, and in the middle of a day.
  const midDay = replies.findLastIndex((reply, at) => reply.gameDate === replies[at - 1]?.gameDate);
  const ends = [3, 6, 14, 22, 30, 42, midDay, replies.length];
  for (const [night, end] of ends.entries()) {
    const start = ends[night - 1] ?? 0;
    await site.publish(replies.slice(start, end));
    const scored = await site.run(FEW);
    if (end !== 30) continue;
    expect(scored).toBe(FEW.length * (end - start));
    for (const { id } of FEW) {
      const [soFar, inTheEnd] = [(await site.values(2022)).get(id), (await rebuilt.values(2022)).get(id)];
      expect(soFar).toEqual(inTheEnd.slice(0, soFar.length));
    }
  }
  await expectAsRebuilt(site);
});

test("a late game hides stale values until its season and the later ones are redone", async () => {
  const site = await newSite();
  await site.publish(replies.toSpliced(30, 1));
  await site.run(FEW);
  await site.publish([replies[30]]);
  expect(await Promise.all(SEASONS.map(async (season) => (await site.values(season)).size))).toEqual([
    3, 0, 0,
  ]);
  expect(await site.run(FEW)).toBe(FEW.length * 36);
  await expectAsRebuilt(site);

  const revised = { ...FEW[1], revision: 99 };
  expect(await site.run([revised])).toBe(replies.length);
  const kept = await site.query("select rival from rival_seasons");
  expect(kept.map(({ rival }) => rival)).toEqual(["grid", "grid", "grid"]);
});

test("a bootstrap that spans seasons is fitted on all its games, however they arrive", async () => {
  const short = [...replies.slice(0, 4), ...replies.slice(18, 30)];
  const [atOnce, byNight] = [await newSite(), await newSite()];
  await atOnce.publish(short);
  await atOnce.run(FEW);
  for (const night of [short.slice(0, 4), short.slice(4)]) {
    await byNight.publish(night);
    await byNight.run(FEW);
  }
  expect((await atOnce.values(2021)).size).toBe(FEW.length);
  for (const season of [2021, 2022])
    expect(await byNight.values(season)).toEqual(await atOnce.values(season));
});
