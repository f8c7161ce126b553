import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { boardFilters, DEFAULT_FILTERS, filterParams, readFilters } from "#lib/boards/filters.ts";
import { parseParams } from "#lib/boards/params.ts";
import { toCsv } from "#lib/format/csv.ts";

const read = (query) => readFilters("skaters", new URLSearchParams(query));
const strict = (query) => parseParams(boardFilters, new URLSearchParams(query));

test("filters are read as people type them", () => {
  const typed = "season=20232024&strength=+5V5&team=tor&position=d&flurry=1&venue=&columns=GP,+ixg,gp";
  const clean = "season=2023-24&strength=5v5&team=TOR&position=D&flurry=true&columns=gp,ixg";
  expect(strict(typed)).toEqual(strict(clean));
  expect(read(typed)).toMatchObject({ season: 2023, strength: "5v5", flurry: true, columns: ["gp", "ixg"] });
});

test("a link restores its view, and leaves out the defaults", () => {
  const filters = read(
    "season=2018-19&through=2023-24&from=2019-01-01&minToi=0&scoreVenue=true&columns=gp,cf&page=3",
  );
  expect(read(filterParams(filters))).toEqual(filters);
  expect(String(filterParams(DEFAULT_FILTERS))).toBe("");
});

test.each([
  "season=2023-25",
  "from=2023-02-30",
  "to=0000-01-01",
  "strength=6v6",
  "minToi=-1",
  "minToi=Infinity",
  "page=1.5",
  "limit=1001",
  "flurry=maybe",
  "colour=red",
  "__proto__=1",
])("%s is ignored by a page, and refused by name elsewhere", (query) => {
  expect(read(query)).toEqual(DEFAULT_FILTERS);
  expect(() => strict(query)).toThrow(expect.objectContaining({ parameter: query.split("=")[0] }));
});

test("a parameter given two values takes the last on a page, and is refused elsewhere", () => {
  expect(readFilters("teams", { strength: ["pp", "pk"] }).strength).toBe("pk");
  expect(() => strict("strength=pp&strength=pk")).toThrow("strength is given more than once");
});

test("the forgiving reading makes of any query string filters that the strict one accepts", () => {
  const query = fc.dictionary(
    fc.constantFrom(...Object.keys(boardFilters.shape)),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(query, (params) => {
      const filters = read(params);
      expect(strict(filterParams(filters))).toEqual(filters);
    }),
    { seed: 1 },
  );
});

test("a CSV keeps text as text and numbers as numbers", () => {
  const texts = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t1", "\r1"];
  const csv = toCsv(
    ["=name", "n"],
    [...texts.map((text) => [text, -1.5]), ['Stützle, "Tim"\n', null], ["a;=1", 0]],
  );
  expect(csv.startsWith("\uFEFF")).toBe(true);
  expect(parse(csv, { bom: true })).toEqual([
    ["'=name", "n"],
    ...texts.map((text) => [`'${text}`, "-1.5"]),
    ['Stützle, "Tim"\n', ""],
    ["a;'=1", "0"],
  ]);
});
