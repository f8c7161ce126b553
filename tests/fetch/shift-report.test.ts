import { expect, test } from "vitest";
import { FeedFile } from "#lib/feeds/feed-file.ts";
import { parseNhlGame } from "#lib/feeds/nhl/game.ts";
import { identifyShiftReport, parseShiftReport } from "#lib/feeds/nhl/shift-report.ts";
import { freshImporter } from "#tests/feeds/import-support.ts";
import { GAME_ID, playByPlay, shiftChart, shiftRow } from "#tests/feeds/nhl-fixture.ts";
import { shiftReport } from "./report-fixture.ts";

const importer = freshImporter();
const fileOf = (html, name = "report") => FeedFile.inMemory(name, Buffer.from(html));
const parse = (html) => parseShiftReport(fileOf(html), parseNhlGame(playByPlay()), "away").rows;

test("sweaters are joined by side, OT is the fourth period, and totals are not shifts", () => {
  const data = [shiftRow(201, 1, 0, 45), shiftRow(201, 4, 61, 300), shiftRow(299, 2, 5, 10)];
  expect(parse(shiftReport({ data }, 2))).toEqual([
    { gameId: GAME_ID, teamId: 2, playerId: 201, period: 1, start: 0, end: 45, duration: Number.NaN },
    { gameId: GAME_ID, teamId: 2, playerId: 201, period: 4, start: 61, end: 300, duration: Number.NaN },
    { gameId: GAME_ID, teamId: 2, playerId: 0, period: 2, start: 5, end: 10, duration: Number.NaN },
  ]);
});

test("a blank time leaves the row, with its duration", () => {
  const data = [shiftRow(201, 1, 10, 0, { endTime: "", duration: "00:45" })];
  expect(parse(shiftReport({ data }, 2))).toMatchObject([{ start: 10, end: Number.NaN, duration: 45 }]);
});

test.each([
  [shiftReport(shiftChart(), 2, { number: "0002" }), "game number 0002"],
  [shiftReport(shiftChart(), 2).slice(0, -200), "cut short"],
  ["<html><p>Not found</p></html>", "not a shift report"],
  ["<div>".repeat(1e6), "nested more than 200 deep"],
])("a bad report is refused (%#)", (html, cause) => {
  expect(() => parse(html)).toThrow(cause);
});

test.each([
  ["TH020001.HTM", "Tuesday, October 10, 2023", 2023020001],
  ["tv020001.htm.gz", "Friday, March 1, 2024", 2023020001],
  ["TH030416.HTM", "Monday, September 28, 2020", 2019030416],
])("%s of %s is game %i", (name, date, gameId) => {
  expect(identifyShiftReport(fileOf(shiftReport(shiftChart(), 1, { date }), name))).toMatchObject({ gameId });
});

test("saved reports import under the league's names, one at a time, and again from the archive", async () => {
  await importer.bring({ "game.json": playByPlay(), "TH020001.HTM": shiftReport(shiftChart(), 1) });
  await importer.bring({ "TV020001.HTM": shiftReport(shiftChart(), 2) });
  const expected = parseNhlGame(playByPlay(), shiftChart());
  expect(await importer.game("nhl", GAME_ID)).toEqual(expected);
  await importer.clearDatabase();
  await importer.importPaths(importer.archive());
  expect(await importer.game("nhl", GAME_ID)).toEqual(expected);
});
