import { existsSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { describeImport } from "#workers/ingest/intake.ts";
import { freshImporter, tarOf, zipOf } from "./import-support.ts";
import { bios, faceoff, GAME_ID, playByPlay, shiftChart, shot } from "./nhl-fixture.ts";

const site = freshImporter();
const PBP = `${GAME_ID}.pbp.json`;
const good = JSON.stringify(playByPlay());
const GAME = { [`games/${PBP}`]: good, "games/chart.JSON.gz": gzipSync(JSON.stringify(shiftChart())) };
const tar = await tarOf(GAME);
/** Without the format's name, as Unix V7 wrote it. */
const oldTar = Buffer.from(await tarOf({ [PBP]: good }));
const nameSum = oldTar.subarray(257, 265).reduce((sum, byte) => sum + byte);
oldTar.fill(0, 257, 265);
oldTar.write(
  (Number.parseInt(oldTar.toString("latin1", 148, 154), 8) - nameSum).toString(8).padStart(6, "0"),
  148,
);
const causes = ({ setAside }) => setAside.map(({ cause }) => cause);

test.each(
  Object.entries({
    "games.zip": zipOf(GAME),
    "GAMES.ZIP": zipOf(GAME, { level: 0 }),
    "games.tar": tar,
    "games.tar.gz": gzipSync(tar),
    "games.TGZ": gzipSync(tar),
    "a tar.gz": gzipSync(tar),
    "backup.zip": zipOf({ "./.slotline/games.tar": tar }),
    download: zipOf(GAME),
    "seasons.zip": zipOf({ "2023.tar.gz": gzipSync(tar) }),
  }),
)("%s gives what its files give loose, and leaves nothing behind", async (name, body) => {
  const summary = await site.bring({ [name]: body });
  expect(summary).toMatchObject({ imported: 1, setAside: [], passedOver: [] });
  expect(site.archived()).toHaveLength(2);
  expect(await site.bring(GAME)).toMatchObject({ imported: 0, unchanged: 1 });
  expect(existsSync(join(site.archive(), "../.unpacked"))).toBe(false);
});

test("a tar in the oldest format is read", async () => {
  expect(await site.bring({ "games.tar": oldTar })).toMatchObject({ imported: 1, setAside: [] });
});

test("a bundle's name gives the season, as a folder's does", async () => {
  await site.bring({ "20222023.zip": zipOf({ "bios.json": bios([101, "L"]) }) });
  expect(await site.bios()).toMatchObject([{ season: 2022 }]);
});

test("a member's name cannot lead out of the bundle", async () => {
  const folder = site.folder({});
  const outside = join(folder, "escaped.json");
  writeFileSync(join(folder, "a.zip"), zipOf({ [`${"../".repeat(20)}${outside}`]: good, [outside]: good }));
  expect(await site.importPaths(folder)).toMatchObject({ imported: 1, setAside: [] });
  expect(existsSync(outside)).toBe(false);
});

test("a bad member is named in its bundle, and it alone is tried again", async () => {
  const folder = site.folder({ "games.zip": zipOf({ [PBP]: good, "in/bad.json": "{" }) });
  const bad = { path: join(folder, "games.zip/in/bad.json"), cause: "not JSON, or cut short" };
  expect(await site.importPaths(folder)).toMatchObject({ imported: 1, setAside: [bad] });

  await site.bring({ [PBP]: playByPlay([faceoff(0), shot(77)]) });
  const corrected = await site.rows();
  expect(await site.importPaths()).toMatchObject({ imported: 0, setAside: [] });
  expect([await site.rows(), await site.setAside()]).toMatchObject([corrected, [bad]]);

  writeFileSync(join(folder, "games.zip"), zipOf({ [PBP]: good }));
  await site.importPaths();
  expect([await site.rows(), await site.setAside()]).toEqual([corrected, []]);
});

/** A zip whose directory says something else of its one member. */
function alteredZip(alter) {
  const zip = zipOf({ [PBP]: good });
  alter(zip.subarray(zip.lastIndexOf("PK\x01\x02")));
  return zip;
}
const headed = (start) => Buffer.concat([Buffer.from(start, "latin1"), Buffer.alloc(100)]);

test.each([
  ["cut.zip", zipOf(GAME).subarray(0, 300), "damaged zip"],
  ["cut.tar", tar.subarray(0, 700), "damaged tar"],
  ["cut.tgz", gzipSync(tar).subarray(0, -100), "damaged tar.gz"],
  ["twice.tar.gz", gzipSync(gzipSync(tar)), "unpack it"],
  ["games.tar.lz", "", "unpack it"],
  ["games.tar.Z", "", "unpack it"],
  ["checksum.zip", alteredZip((entry) => entry.writeUInt32LE(1, 16)), "damaged zip"],
  ["understated.zip", alteredZip((entry) => entry.writeUInt32LE(10, 24)), "damaged zip"],
  ["locked.zip", alteredZip((entry) => entry.writeUInt16LE(1, 8)), "a password"],
  ["large.zip", alteredZip((entry) => entry.writeUInt32LE(2 ** 28 + 1, 24)), "more than 256 MB"],
  ["bomb.zip", alteredZip((entry) => entry.writeUInt32LE(2 ** 30, 24)), "100 times its size"],
  ["deep.zip", zipOf({ "b.zip": zipOf({ "c.zip": zipOf(GAME) }) }), "more than 2 deep"],
  ["photos.zip", zipOf({ "rink.png": "" }), "no games or tables"],
  ["games.7z", "", "a 7z archive"],
  ["misnamed.zip", headed("7z\xbc\xaf\x27\x1c"), "a 7z archive"],
  ["games.RAR", "", "a RAR archive"],
  ["games.tar.xz", "", "an xz file"],
  ["teams.xlsx", zipOf({ "xl/workbook.xml": "<a/>" }), "an Excel workbook"],
  ["shots.csv", headed("PAR1"), "a Parquet file"],
  ["games.jsonl", `${good}\n${good}`, "a JSON Lines file"],
  ["feed.json", { gamePk: 2014020001, liveData: {} }, "gamecenter/2014020001/play-by-play"],
  ["2014020001.pbp.json", { allPlays: [] }, "retired statsapi"],
])("%s is set aside for what it is", async (name, body, cause) => {
  const summary = await site.bring({ [name]: body });
  expect(causes(summary)).toEqual([expect.stringContaining(cause)]);
  expect(summary.setAside[0].path).toContain(name);
  expect(site.archived()).toEqual([]);
});

test("files that hold nothing to import are named, and need no attention", async () => {
  const summary = await site.bring({
    "README.md": "Games",
    "schedule.json": { gameWeek: [] },
    "z.zip": zipOf({ [PBP]: good, "fetch.py": "", "__MACOSX/._x.json": "", ".DS_Store": "" }),
  });
  expect(summary.passedOver.map((path) => basename(path))).toEqual([
    "README.md",
    "schedule.json",
    "fetch.py",
  ]);
  expect(describeImport(summary)).toBe(
    "1 game imported, 3 files passed over as neither game nor table (README.md; schedule.json; fetch.py)",
  );
});

test.each([
  ["PowerShell's UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
])("a reply saved as %s is the same game", async (_, encode) => {
  const game = playByPlay();
  game.rosterSpots.at(-1).lastName.default = "Ylönen";
  await site.bring({ [PBP]: game });
  const summary = await site.bring({ [PBP]: encode(JSON.stringify(game)) });
  expect(summary).toMatchObject({ imported: 0, unchanged: 1, setAside: [] });
});
