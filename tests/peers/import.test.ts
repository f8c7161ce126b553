import { cpSync, readdirSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { unpackJson } from "#lib/db/packed-json.ts";
import { readPeerFlags } from "#workers/commands/peer-flags.ts";
import { freshImporter } from "../feeds/import-support.ts";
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
