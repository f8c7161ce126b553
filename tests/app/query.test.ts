import { expect, test } from "vitest";
import { firstValues, readId, readIds, readSeason } from "#app/_shared/query.ts";
import { isDatabaseAway } from "#lib/db/away.ts";
import { oddsEffect } from "#lib/ekf/trajectory.ts";
import { formatDate, formatNumber } from "#lib/format/format.ts";

test("an id is a whole number that Postgres can hold", () => {
  expect(["8478402", "2147483648", "1e3", "-1", "1.0", "", undefined].map(readId)).toEqual([
    8478402,
    ...Array(6).fill(null),
  ]);
  expect(readIds("3, 1,x,3,2,4", 3)).toEqual([3, 1, 2]);
});

test("a season that is not loaded gives the latest", () => {
  expect(["2020-21", "2021-22", "soon", undefined].map((text) => readSeason(text, [2020, 2022]))).toEqual([
    2020, 2022, 2022, 2022,
  ]);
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
