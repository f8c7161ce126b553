import { statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { describeImport } from "#workers/ingest/intake.ts";
import { freshImporter } from "./import-support.ts";
import { bios, GAME_ID, playByPlay, shiftChart, shot } from "./nhl-fixture.ts";
import * as pwhl from "./pwhl-fixture.ts";

const site = freshImporter();
const PBP = `${GAME_ID}.pbp.json`;
const SHIFTS = `${GAME_ID}.shifts.json`;
const revisions = async () => (await site.rows()).map((row) => row.revision);
const shiftSource = async () => (await site.game("nhl", GAME_ID)).shiftSource;
const roster = {
  SiteKit: { Parameters: { season_id: 5, team_id: "1" }, Roster: [{ player_id: "101", shoots: "R" }, []] },
};

const everything = () => ({
  [`${PBP}.gz`]: gzipSync(JSON.stringify(playByPlay())),
  "saved/shiftcharts": shiftChart(),
  "2023-24/skaters.json": bios([101, "L"]),
  "bios.json": bios([102, "R"]),
  "demo game.json": `\uFEFF${JSON.stringify(playByPlay(undefined, { league: "demo", id: 923020001 }), null, 2)}`,
  "pwhl/pbp_42.json": `(${JSON.stringify(pwhl.playByPlay())})`,
  "pwhl/a.json": `angular.callbacks._4(${JSON.stringify(pwhl.summary())});`,
  "pwhl/b.json": pwhl.shifts(),
  "pwhl/c.json": roster,
  "pwhl/d.json": pwhl.seasons(["5", "1", "0"]),
  "schedule.json": { gameWeek: [] },
  "README.md": "Not a feed file",
  "._junk.json": "\0",
});

test("files are known by name or content, and archived in a layout that imports to the same database", async () => {
  expect(await site.bring(everything())).toEqual({
    passedOver: [expect.stringContaining("README.md"), expect.stringContaining("schedule.json")],
    leagues: ["nhl", "pwhl", "demo"],
    imported: 3,
    unchanged: 0,
    skipped: 0,
    waiting: [],
    peerFiles: [],
    schedules: 0,
    formats: 0,
    setAside: [],
  });
  expect(site.archived()).toEqual([
    "demo/20232024/923020001.pbp.json.gz",
    `nhl/20232024/${PBP}.gz`,
    `nhl/20232024/${SHIFTS}.gz`,
    "nhl/20232024/skater-bios.json.gz",
    expect.stringMatching(/^nhl\/undated\/skater-bios\.\w+\.json\.gz$/),
    "pwhl/20242025/42.pbp.json.gz",
    "pwhl/20242025/42.shifts.json.gz",
    "pwhl/20242025/42.summary.json.gz",
    "pwhl/undated/roster-5-1.json.gz",
    "pwhl/undated/seasons.json.gz",
  ]);
  expect((await site.game("nhl", GAME_ID)).roster.slice(0, 2)).toMatchObject([{ hand: "L" }, { hand: "R" }]);
  expect((await site.game("pwhl", 42)).roster[0]).toMatchObject({ hand: "R", birthDate: "1999-01-02" });
  expect((await site.game("demo", 923020001)).roster[0].hand).toBeNull();

  const state = async () => [
    (await site.rows()).map(({ revision: _, ...row }) => row),
    await site.bios(),
    site.archived(),
  ];
  const before = await state();
  await site.clearDatabase();
  await site.importPaths(site.archive());
  expect(await state()).toEqual(before);
});

test("importing twice changes nothing", async () => {
  const folder = site.folder({ ...everything(), "bad.json": "{" });
  const state = async () => [
    await site.rows(),
    await site.setAside(),
    site.archived().map((name) => statSync(join(site.archive(), name)).mtimeMs),
  ];
  await site.importPaths(folder);
  const before = await state();
  expect(await site.importPaths(folder)).toMatchObject({ imported: 0, unchanged: 3 });
  expect(await state()).toEqual(before);
});

test("an import that waited for another does not take it for unfinished, and read the archive again", async () => {
  await site.bring({ [PBP]: playByPlay() });
  for (let round = 0; round < 5; round++) {
    const summaries = await Promise.all(Array.from({ length: 4 }, () => site.importPaths()));
    expect(summaries.map(({ unchanged }) => unchanged)).toEqual([0, 0, 0, 0]);
  }
});

test("a revision follows the parsed game and its players' bios, and nothing else", async () => {
  await site.bring({ [PBP]: playByPlay() });
  let last = await revisions();
  async function revises(files) {
    await site.bring(files);
    const [before, now] = [last, await revisions()];
    last = now;
    return now[0] !== before[0];
  }
  expect(await revises({ [PBP]: playByPlay(undefined, { tvBroadcasts: ["new"] }) })).toBe(false);
  expect(await revises({ [PBP]: playByPlay([shot(31)]) })).toBe(true);
  expect(await revises({ "20242025/bios.json": bios([101, "L"]) })).toBe(false);
  expect(await revises({ "20232024/bios.json": bios([999, "L"]) })).toBe(false);
  expect(await revises({ "20222023/bios.json": bios([101, "L"]) })).toBe(true);
  expect(await revises({ "20232024/bios.json": bios([101, "L"]) })).toBe(false);
});

test("shifts join their game whichever comes first, and a worse chart never replaces a better", async () => {
  expect(await site.bring({ [SHIFTS]: shiftChart({ estimated: true }) })).toMatchObject({
    waiting: [{ gameId: GAME_ID, lacks: ["pbp.json"] }],
  });
  await site.bring({ [SHIFTS]: shiftChart({ periods: [1] }) });
  await site.bring({ [PBP]: playByPlay() });
  expect(await shiftSource()).toBe("estimated");
  expect(site.archived()).toHaveLength(2);

  expect(await site.bring({ [SHIFTS]: shiftChart() })).toMatchObject({ imported: 1, leagues: ["nhl"] });
  for (const worse of [{ estimated: true }, { periods: [1, 2] }, { periods: [] }]) {
    expect(await site.bring({ [SHIFTS]: shiftChart(worse) })).toMatchObject({ unchanged: 1, setAside: [] });
  }
  await site.clearDatabase();
  await site.importPaths(site.archive());
  expect(await shiftSource()).toBe("recorded");
});

test("a PWHL play-by-play waits for its summary, and a calendar can take the game back out", async () => {
  expect(await site.bring({ "42.pbp.json": pwhl.playByPlay() })).toMatchObject({
    waiting: [{ gameId: 42, lacks: ["summary.json"] }],
  });
  expect(await site.bring({ "42.summary.json": pwhl.summary() })).toMatchObject({ imported: 1 });
  expect(await site.bring({ "seasons.json": pwhl.seasons(["5", "0", "0"]) })).toMatchObject({
    skipped: 1,
    leagues: ["pwhl"],
  });
  expect(await site.rows()).toEqual([]);
});

test("the summary names the games that wait and what each lacks, up to ten", async () => {
  expect(
    describeImport(await site.bring({ "a.json": pwhl.shifts(), "b.json": pwhl.summary({ id: 7 }) })),
  ).toBe(
    "0 games imported, 2 waiting for their other files (PWHL game 42 lacks summary.json and pbp.json; PWHL game 7 lacks pbp.json)",
  );
  const many = Array.from({ length: 25 }, (_, at) => [`${100 + at}.pbp.json`, pwhl.playByPlay()]);
  expect(describeImport(await site.bring(Object.fromEntries(many)))).toMatch(
    /25 waiting .*\(PWHL game 100 lacks .*; PWHL game 109 lacks summary.json; and 15 more\)$/,
  );
});

test("a PWHL game dated outside its season is set aside with the cause", async () => {
  const summary = pwhl.summary({ GameDateISO8601: "2125-01-15T19:00:00-05:00" });
  expect(await site.bring({ "42.pbp.json": pwhl.playByPlay(), "42.summary.json": summary })).toMatchObject({
    imported: 0,
    setAside: [{ cause: expect.stringContaining("dated 2125-01-15") }],
  });
});

test("a corrected PWHL summary waits for its play-by-play, and the game stands meanwhile", async () => {
  await site.bring({ "42.pbp.json": pwhl.playByPlay(), "42.summary.json": pwhl.summary() });
  await site.bring({ "42.summary.json": pwhl.summary({ home: 1 }) });
  await site.clearDatabase();
  await site.importPaths(site.archive());
  expect((await site.game("pwhl", 42)).homeScore).toBe(0);

  expect(await site.bring({ "42.pbp.json": pwhl.playByPlay(pwhl.goal(10)) })).toMatchObject({
    imported: 1,
    setAside: [],
  });
  expect((await site.game("pwhl", 42)).homeScore).toBe(1);
  expect(site.archived()).toHaveLength(2);
});

test("preseason and unfinished games are skipped, and never replace a finished one", async () => {
  const live = playByPlay([shot(1)], { gameState: "LIVE" });
  expect(
    await site.bring({ [PBP]: live, "pre.json": playByPlay(undefined, { id: 2023010001, gameType: 1 }) }),
  ).toMatchObject({ skipped: 2, imported: 0, setAside: [] });
  await site.bring({ [PBP]: playByPlay() });
  expect(await site.bring({ [PBP]: live })).toMatchObject({ unchanged: 1 });
  expect((await site.game("nhl", GAME_ID)).events).toHaveLength(5);
});

test("bad shifts do not cost the game, and the next import tries them again", async () => {
  const folder = site.folder({ [PBP]: playByPlay(), [SHIFTS]: '{"data": [' });
  const path = join(folder, SHIFTS);
  expect(await site.importPaths(folder)).toMatchObject({
    imported: 1,
    setAside: [{ path, cause: expect.stringMatching(/cut short/) }],
  });
  expect(await site.setAside()).toMatchObject([{ path, league: "nhl", gameId: GAME_ID }]);

  writeFileSync(path, JSON.stringify(shiftChart()));
  await site.bring({});
  expect(await shiftSource()).toBe("recorded");
  expect(await site.setAside()).toEqual([]);
});

test("a damaged archive file is replaced by a good copy", async () => {
  await site.bring({ [PBP]: playByPlay() });
  writeFileSync(join(site.archive(), site.archived()[0]), "");
  expect(await site.bring({ [PBP]: playByPlay() })).toMatchObject({ unchanged: 1, setAside: [] });
  expect(await site.importPaths(site.archive())).toMatchObject({ unchanged: 1, setAside: [] });
});

test("a link back up the tree ends, and a mistyped path is an error", async () => {
  const folder = site.folder({ [PBP]: playByPlay() });
  symlinkSync(folder, join(folder, "loop"));
  expect(await site.importPaths(folder)).toMatchObject({ imported: 1, setAside: [] });
  await expect(site.importPaths(join(folder, "typo"))).rejects.toThrow(/No such file or folder/);
});

test("a batch large enough for threads gives the same games", async () => {
  const ids = Array.from({ length: 820 }, (_, n) => GAME_ID + n);
  const files = Object.fromEntries(ids.map((id) => [`game-${id}.json`, playByPlay(undefined, { id })]));
  expect(await site.bring(files)).toMatchObject({ imported: 820, setAside: [] });
  const [threaded] = await site.rows();
  await site.clearDatabase();
  await site.bring({ [PBP]: playByPlay() });
  expect((await site.rows())[0].body).toEqual(threaded.body);
});
