import "./second-league.ts";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { queryFeeds } from "#lib/db/feeds/queries.ts";
import { readPublished } from "#lib/db/published.ts";
import { findArchiveGaps } from "#lib/feeds/archive-gaps.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { servePwhl } from "#tests/support/replay-pwhl.ts";
import { PWHL_KEY, startReplayServer } from "#tests/support/replay-server.ts";
import { syncCurrentSeason } from "#workers/ingest/sync.ts";
import { publishLeague } from "#workers/publish/publish.ts";
import { freshImporter, zipOf } from "./import-support.ts";
import * as nhl from "./nhl-fixture.ts";
import { goal, penalty, playByPlay, seasons, shifts, shot, summary } from "./pwhl-fixture.ts";

const site = freshImporter();
const imported = async () => (await site.rows()).map(({ league, id }) => `${league} ${id}`).sort();

/** The files without the PWHL's client code, which the fixtures hold as real replies do. */
const unmarked = (files) => JSON.parse(JSON.stringify(files).replace(/pwhl(?="|\/1\.jpg)/g, ""));

/** Game 42: the home side scores short-handed, shoots again, and then scores `more`. */
function game(folder, more = 0) {
  const later = Array.from({ length: more }, (_, at) => goal(1300 + 60 * at));
  return unmarked({
    [`${folder}/42.summary.json`]: summary({ home: 1 + more }),
    [`${folder}/42.pbp.json`]: playByPlay(penalty(100, 102), goal(130), shot(160), ...later),
    [`${folder}/seasons.json`]: seasons(["5", "1", "0", "2024-10-01"]),
  });
}
const bothLeagues = () => ({ ...game("pwhl"), "pwhl/42.shifts.json": shifts(), ...game("lakes", 2) });

test("two leagues with the same game ids are imported and published side by side", async () => {
  expect(await site.bring(bothLeagues())).toMatchObject({
    imported: 2,
    leagues: ["pwhl", "lakes"],
    setAside: [],
  });
  const published = {};
  for (const league of [LEAGUES.pwhl, LEAGUES.lakes]) await publishLeague(site.context(), league);
  for (const league of [LEAGUES.pwhl, LEAGUES.lakes]) {
    published[league.id] = await readPublished(site.context().db, league, async ({ db, snapshot }) => {
      const rowsOf = async (columns, from) =>
        (await db.execute(`select ${columns} from ${from} where snapshot_id = ${snapshot.id}`)).rows;
      return {
        games: await rowsOf("game_id, home_score", "scored_games"),
        shots: (await rowsOf("game_id", "shots")).length,
      };
    });
  }
  expect(published).toEqual({
    pwhl: { games: [{ game_id: 42, home_score: 1 }], shots: 5 },
    lakes: { games: [{ game_id: 42, home_score: 3 }], shots: 7 },
  });
});

test("each league's games are read by its own rules and names", async () => {
  await site.bring(bothLeagues());
  const read = async (league) => {
    const { events, home, shiftSource } = await site.game(league, 42);
    const skatersAfterGoal = events.find(({ second }) => second === 160).homeSkaters;
    return { skatersAfterGoal, franchise: home.franchise, shiftSource };
  };
  expect(await read("pwhl")).toMatchObject({
    skatersAfterGoal: 5,
    franchise: "GUL",
    shiftSource: "recorded",
  });
  expect(await read("lakes")).toMatchObject({ skatersAfterGoal: 4, franchise: "TER", shiftSource: "none" });
});

test("the archive keeps them apart, and restores both", async () => {
  await site.bring(bothLeagues());
  const state = async () =>
    (await site.rows()).map(({ league, contentHash }) => `${league} ${contentHash}`).sort();
  const before = await state();
  await site.clearDatabase();
  await site.importPaths(site.archive());
  expect(await state()).toEqual(before);

  rmSync(join(site.archive(), "lakes/20242025/42.pbp.json.gz"));
  expect(findArchiveGaps(site.archive(), await site.rows()).missing).toEqual([
    { league: "lakes", gameId: 42, lacks: ["pbp.json"] },
  ]);
});

test("a game never borrows the other league's files, and a fault stays with its league", async () => {
  const result = await site.bring(
    unmarked({
      "pwhl/42.summary.json": summary(),
      "lakes/42.pbp.json": playByPlay(),
      "lakes/7.summary.json": summary({ id: 7 }),
    }),
  );
  expect(result.imported).toBe(0);
  expect(result.waiting).toEqual([
    { league: "lakes", gameId: 42, lacks: ["summary.json"] },
    { league: "pwhl", gameId: 42, lacks: ["pbp.json"] },
  ]);
  expect(await site.setAside()).toMatchObject([
    { league: "lakes", gameId: 7, cause: expect.stringContaining(`import the league's "seasons" reply`) },
  ]);
});

test("the client code in a reply says whose it is, whatever its folder", async () => {
  const calendar = seasons(["5", "1", "0", "2024-10-01"]);
  const photograph = { shooter: { id: 101, playerImageURL: "https://assets.leaguestat.com/glhl/1/101.jpg" } };
  await site.bring({
    "pwhl/a.json": { SiteKit: { ...calendar.SiteKit, Parameters: { client_code: "glhl" } } },
    "pwhl/b.json": summary({ gameReportUrl: "https://example.org/report.php?lang_id=1&client_code=glhl" }),
    "pwhl/42.json": JSON.stringify(playByPlay(shot(5, 1, photograph))).replaceAll("/", "\\/"),
  });
  expect(await imported()).toEqual(["lakes 42"]);
});

test("without a code, the nearest name in the path decides, in a zip too", async () => {
  await site.bring({ "pwhl/Lakes 2024.zip": zipOf(game("saved")) });
  expect(await imported()).toEqual(["lakes 42"]);
});

test.each([
  [
    "42.summary.json",
    {},
    /could be the PWHL's .*or the Lakes League's: put it in a folder named pwhl .*or lakes/,
  ],
  ["pwhl and lakes/42.summary.json", {}, "could be the PWHL's or the Lakes League's"],
  [
    "pwhl/42.summary.json",
    { gameReportUrl: "?client_code=other" },
    `league "other", which Slotline does not have`,
  ],
])("%s is set aside when its league cannot be told", async (name, details, cause) => {
  expect((await site.bring(unmarked({ [name]: summary(details) }))).setAside).toMatchObject([
    { cause: expect.stringMatching(cause) },
  ]);
  expect(site.archived()).toEqual([]);
});

test("simulated shifts that waited in the NHL's folder still join their game", async () => {
  const id = 923020001;
  const chart = { data: nhl.shiftChart().data.map((row) => ({ ...row, gameId: id })) };
  await site.bring({ "chart.json": chart });
  cpSync(join(site.archive(), "demo"), join(site.archive(), "nhl"), { recursive: true });
  rmSync(join(site.archive(), "demo"), { recursive: true });
  await site.bring({ "game.json": nhl.playByPlay(undefined, { league: "demo", id }) });
  expect((await site.game("demo", id)).shiftSource).toBe("recorded");
  expect(site.archived()).toEqual([`demo/20232024/${id}.pbp.json.gz`, `demo/20232024/${id}.shifts.json.gz`]);
});

test("each league is fetched with its own code, key and address, and keeps its own record", async () => {
  const [first, second] = [await startReplayServer(), await startReplayServer({ clientCode: "glhl" })];
  onTestFinished(() => Promise.all([first.close(), second.close()]));
  const env = { ...first.env, SLOTLINE_LAKES_URL: second.env.SLOTLINE_PWHL_URL };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2023-10-11T09:30:00Z") });
  onTestFinished(() => vi.useRealTimers());
  for (const server of [first, second]) servePwhl(server, 2023);
  const sync = (league) => syncCurrentSeason(site.context(), { league, seasons: [], recheck: false });

  await sync("pwhl");
  await sync("lakes");
  expect(await queryFeeds(site.context().db)).toMatchObject([
    { league: "lakes", listed: 0, skipped: expect.stringContaining("SLOTLINE_LAKES_KEY is not set") },
    { league: "pwhl", listed: 1, imported: 1 },
  ]);
  vi.stubEnv("SLOTLINE_LAKES_KEY", PWHL_KEY);
  await sync("lakes");
  expect(second.asked()).toEqual(first.asked());
  expect(await imported()).toEqual(["lakes 42", "pwhl 42"]);
});
