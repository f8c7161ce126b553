import { cpSync, readdirSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { unpackJson } from "#lib/db/packed-json.ts";
import { hashOf } from "#lib/feeds/feed-file.ts";
import { readPeerFlags } from "#workers/commands/peer-flags.ts";
import { freshImporter, zipOf } from "../feeds/import-support.ts";
import { RATES, SHOTS, TEAMS } from "./fixtures.ts";

const site = freshImporter();
const FLAGS = { season: 2023, strength: "5v5" };
const keys = async () => (await site.peers()).map(({ key }) => key);
const states = ({ peerFiles }) => peerFiles.map(({ state }) => state);
const archived = () => {
  const folder = join(site.archive(), "peers");
  return readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "latin1")]);
};

test("good files go in before any game, and a bad one is set aside with its cause", async () => {
  const unicodeText = Buffer.from(`\uFEFF${TEAMS.replaceAll(",", "\t")}`, "utf16le");
  const summary = await site.bring({
    "a/shots.csv.gz": gzipSync(SHOTS),
    "teams.txt": unicodeText,
    "export.CSV": RATES,
  });
  expect(await keys()).toEqual([
    "nhl moneypuckcom shots 2023 all",
    "nhl moneypuckcom teams 2019 5v5",
    "nhl moneypuckcom teams 2019 all",
  ]);
  expect(summary.setAside.map(({ cause }) => cause)).toEqual([
    expect.stringContaining("--season 2023-24 --strength 5v5"),
  ]);
  expect(site.archived()).toHaveLength(2);
});

test("flags apply to the files named with them, not to one set aside before", async () => {
  const waiting = site.folder({ "export.csv": RATES });
  await site.importPaths(waiting);
  await site.importWith(FLAGS, site.folder({ "shots.csv": SHOTS }));
  expect(await site.setAside()).toHaveLength(1);
  await site.importWith(FLAGS, waiting);
  expect(await site.setAside()).toEqual([]);
  expect(await keys()).toContain("nhl naturalstattrick individual 2023 5v5");
});

test("importing twice changes nothing, even without the flags or with two files for one table", async () => {
  const folder = site.folder({
    "a.csv": TEAMS,
    "b.csv": TEAMS.replace("140.25", "141"),
    "export.csv": RATES,
  });
  expect(states(await site.importWith(FLAGS, folder))).toEqual(["superseded", "imported", "imported"]);
  const before = [await site.peers(), archived()];
  expect(states(await site.importPaths(folder))).toEqual(["superseded", "unchanged", "unchanged"]);
  await site.importWith({ season: 2001 }, site.archive());
  expect([await site.peers(), archived()]).toEqual(before);
});

test("the later file wins, and the archive restores that and the flags, here or in another home", async () => {
  const [old, revised] = [
    site.folder({ "z.csv": TEAMS }),
    site.folder({ "a.csv": TEAMS.replace("140.25", "141") }),
  ];
  const xgf = async () => unpackJson((await site.peers())[0].packed).rows[0].values.xgf;
  await site.importPaths(revised, old);
  expect(await xgf()).toBe(140.25);
  await site.importWith(FLAGS, revised, site.folder({ "export.csv": RATES }));
  expect(await xgf()).toBe(141);

  const before = await site.peers();
  await site.clearDatabase();
  await site.importPaths(site.archive());
  expect(await site.peers()).toEqual(before);

  const copy = site.folder({});
  cpSync(site.archive(), copy, { recursive: true });
  rmSync(site.archive(), { recursive: true });
  await site.clearDatabase();
  expect((await site.importPaths(copy)).setAside).toEqual([]);
  expect(await site.peers()).toEqual(before);
});

test("a wrong flag is mended by importing again, and deleting the archived file removes its tables", async () => {
  const folder = site.folder({ "export.csv": RATES });
  await site.importWith({ ...FLAGS, season: 2022 }, folder);
  await site.importWith({ season: 2023 }, folder);
  expect(await keys()).toEqual(["nhl naturalstattrick individual 2023 5v5"]);
  rmSync(join(site.archive(), site.archived()[0]));
  await site.importPaths(site.archive());
  expect(await keys()).toEqual([]);
});

test.each([
  ["games", TEAMS, TEAMS.replaceAll(",70,", ",14,"), "20%"],
  ["shots", `${SHOTS}2,2023,20002,HOME,5,0,8400001,0.1\n`, SHOTS, "50%"],
  ["xG alone", "team,xgf\nBUF,200", "team,xgf\nBUF,50", "25%"],
])("a table of far fewer games, by its %s, never replaces the season's", async (_, whole, part, share) => {
  const flags = { ...FLAGS, source: "Rink Notes", league: "nhl" };
  const together = await site.importWith(flags, site.folder({ "a.csv": whole, "b.csv": part }));
  const before = await site.peers();
  const later = await site.importWith(flags, site.folder({ "c.csv": part }));
  for (const { setAside } of [together, later])
    expect(setAside).toMatchObject([{ cause: expect.stringContaining(`${share} as many games as a.csv`) }]);
  expect(await site.peers()).toEqual(before);

  rmSync(join(site.archive(), site.archived()[0]));
  expect(states(await site.importWith(flags, site.folder({ "c.csv": part })))).toContain("imported");
});

test("an early-season table gives way to a later one, and stays superseded", async () => {
  const folder = site.folder({ "a.csv": TEAMS.replaceAll(",70,", ",14,"), "b.csv": TEAMS });
  expect(states(await site.importPaths(folder))).toEqual(["superseded", "imported"]);
  expect(states(await site.importPaths(folder))).toEqual(["superseded", "unchanged"]);
  expect(await site.setAside()).toEqual([]);
});

test("a zip may hold several tables, and one that is alone goes by the zip's name too", async () => {
  await site.bring({
    "both.zip": zipOf({ "shots.csv": SHOTS, "teams.csv": TEAMS }),
    "rates_5v5_2023.zip": zipOf({ "export.csv": RATES }),
  });
  expect(await keys()).toHaveLength(4);
  expect(await keys()).toContain("nhl naturalstattrick individual 2023 5v5");
});

test("a table that version 0.2.0 archived as its zip is still read", async () => {
  const zip = zipOf({ "shots_2023.csv": SHOTS });
  const fingerprint = hashOf(zip).slice(0, 12);
  const note = {
    version: 1,
    name: "shots_2023.zip",
    fingerprint,
    order: 1,
    stated: {},
    keys: ["nhl moneypuckcom shots 2023 all"],
  };
  const stem = `peers/shots-2023.${fingerprint}`;
  const old = site.folder({ [`${stem}.csv.gz`]: gzipSync(zip), [`${stem}.stated`]: note });
  cpSync(old, site.archive(), { recursive: true });
  expect(await site.importPaths(site.archive())).toMatchObject({ setAside: [], passedOver: [] });
  expect(unpackJson((await site.peers())[0].packed).xg).toEqual([0.0358, 0.25]);
});

test("a bad table in a .txt file gets a table's cause", async () => {
  const { setAside } = await site.bring({ "teams.txt": TEAMS.replace("204000.0,", "") });
  expect(setAside[0].cause).toContain("line 2 has 12 cells");
});

test("a damaged or oversized file replaces nothing", async () => {
  await site.bring({ "teams.csv": TEAMS });
  const before = await site.peers();
  const folder = site.folder({ "cut.csv.gz": gzipSync(TEAMS).subarray(0, 60), "huge.csv": "" });
  truncateSync(join(folder, "huge.csv"), 257 * 2 ** 20);
  const { setAside } = await site.importPaths(folder);
  expect(setAside.map(({ cause }) => cause)).toEqual([
    expect.stringMatching(/^damaged gzip/),
    "larger than 256 MB",
  ]);
  expect(await site.peers()).toEqual(before);
});

test("flags are read as people type them, and a wrong one is named", () => {
  const typed = { season: "2023/24", strength: "5-on-5", source: " Rink Notes ", league: "NHL" };
  expect(readPeerFlags(typed)).toEqual({ ...FLAGS, source: "Rink Notes", league: "nhl" });
  for (const [flag, value] of Object.entries({
    season: "2021-24",
    strength: "5v4",
    source: "",
    league: "khl",
  })) {
    expect(() => readPeerFlags({ [flag]: value })).toThrow(`--${flag} must be`);
  }
});
