import { expect, test } from "vitest";
import { firstValues, readId } from "#app/_shared/query.ts";
import { QueryReader } from "#app/_shared/query-reader.ts";
import { boardFilters } from "#lib/boards/filters.ts";
import { describeGames } from "#lib/boards/scope-words.ts";
import { isDatabaseAway } from "#lib/db/away.ts";
import { oddsEffect } from "#lib/ekf/trajectory.ts";
import { formatDate, formatNumber } from "#lib/format/format.ts";

test("an id is a whole number that Postgres can hold", () => {
  expect(["8478402", "2147483648", "1e3", "-1", "1.0", "", undefined].map(readId)).toEqual([
    8478402,
    ...Array(6).fill(null),
  ]);
});

function readWith(query, take) {
  const read = new QueryReader(query);
  return [take(read), ...read.notices];
}

test("a season that is not loaded gives the latest, and a notice", () => {
  const season = (text, usual) => readWith({ season: text }, (read) => read.season([2020, 2022], usual));
  expect(season("2020-21")).toEqual([2020]);
  expect(season(undefined)).toEqual([2022]);
  expect(season("2021-22")).toEqual([
    2022,
    "There are no games here for 2021-22, so this page shows 2022-23.",
  ]);
  expect(season("soon")).toEqual([2022, "“season=soon” was ignored. It must be a season such as 2023-24."]);
  expect(season("all", null)).toEqual([null]);
});

test("a filter that makes no sense takes its default and is named, and a blank one is not", () => {
  expect(readWith({ minToi: "-5", team: " " }, (read) => read.filters(boardFilters).minToi)).toEqual([
    undefined,
    "“minToi=-5” was ignored. It must be a number of minutes, 0 or more.",
  ]);
});

test("a list of players keeps its order, and says who is left out", () => {
  const known = new Map([1, 2, 3, 4].map((id) => [id, { name: `P${id}` }]));
  expect(readWith({ players: "3, 1,x,3,2,4" }, (read) => read.players("players", known, 3))).toEqual([
    [{ name: "P3" }, { name: "P1" }, { name: "P2" }],
    "The address names a player who is not in the games loaded.",
    "Only 3 players fit, which leaves out P4. Remove one to make room.",
  ]);
});

test("a caption names the seasons that its range lacks", () => {
  const caption = (season) => describeGames({ season, type: "regular" });
  expect(caption(2023)).toBe("2023-24 regular season");
  expect(caption([2023, 2022])).toBe("2022-23 to 2023-24 regular season");
  expect(caption([2015, 2019, 2020, 2022])).toBe(
    "2015-16 to 2022-23 regular season (without 2016-17 to 2018-19 and 2021-22)",
  );
});

test("a repeated parameter gives its first value", () => {
  expect(firstValues({ team: ["T\0OR", "MTL"] })).toEqual({ team: "TOR" });
});

test("a lost connection is told from a faulty query, however it is wrapped", () => {
  const failed = (code) => new Error("Failed query", { cause: Object.assign(new Error(), { code }) });
  expect(["ECONNREFUSED", "57P01", "42703", "57014"].map((code) => isDatabaseAway(failed(code)))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test("figures are written as a reader expects", () => {
  expect(formatNumber(-0.04, "signed1")).toBe("0.0");
  expect(formatNumber(-1234.56, "signed1")).toBe("−1,234.6");
  expect(formatNumber(0.9146, "save")).toBe(".915");
  expect(formatNumber(18.999, "clock")).toBe("19:00");
  expect(formatNumber(Number.NaN, "percent1")).toBe("–");
  expect(formatDate("2024-01-01")).toBe("Jan 1, 2024");
});

test("a talent of log 2 doubles a shooter's odds and halves those against a goalie", () => {
  const posterior = { mean: Math.LN2, variance: (Math.LN2 / 1.96) ** 2 };
  expect(oddsEffect(posterior, "shooter")).toEqual({ value: 1, low: 0, high: 3 });
  expect(oddsEffect(posterior, "goalie")).toEqual({ value: 0.5, low: 0, high: 0.75 });
});

test("a filter of games that a page never reads gets a notice, and its last day is kept for source lines", () => {
  const read = new QueryReader({ to: "2024-01-31", opponent: "TOR", utm_source: "feed" });
  read.day("to");
  read.refuseUnread();
  expect([...read.notices]).toEqual(["“opponent=TOR” was ignored. It does not apply to this page."]);
  expect(["2024-06-24", "2023-12-01"].map((last) => read.dataThrough(last))).toEqual([
    "2024-01-31",
    "2023-12-01",
  ]);
});
