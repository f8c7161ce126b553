import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { UrlContext } from "#components/controls/use-url.ts";
import { captioned, mergeSheets } from "#components/figure/sheet.ts";
import { fillHref, nextSort, percentileWithin, shadeOf } from "#components/table/columns.ts";
import { DataTable } from "#components/table/data-table.tsx";

const columns = [
  { id: "name", label: "Player" },
  { id: "xg", label: "xG", format: "decimal1", good: "high" },
];
const rows = [
  { name: "<script>", xg: 2 },
  { name: "Blank", xg: null },
  { name: "Top", xg: 10 },
];

function namesAt(searchParams, props = {}) {
  const html = renderToStaticMarkup(
    <UrlContext value={{ requested: new URLSearchParams(searchParams) }}>
      <DataTable id="t" label="Players" columns={columns} rows={rows} sort="-xg" {...props} />
    </UrlContext>,
  );
  return [...html.matchAll(/<th scope="row"><div>(.*?)<\/div>/g)].map((match) => match[1]);
}

test("the URL sorts and pages a table, blanks come last, and names stay text", () => {
  expect(namesAt("")).toEqual(["Top", "&lt;script&gt;", "Blank"]);
  expect(namesAt("?t-sort=xg")).toEqual(["&lt;script&gt;", "Top", "Blank"]);
  expect(namesAt("?t-page=2", { pageSize: 2 })).toEqual(["Blank"]);
});

test("nonsense in the URL falls back to the default order and the nearest page", () => {
  expect(namesAt("?t-sort=nope&t-page=-4")).toEqual(namesAt(""));
  expect(namesAt("?t-page=99", { pageSize: 2 })).toEqual(["Blank"]);
});

test("a column opens best first, and reverses when chosen again", () => {
  expect(nextSort(columns[1], undefined).desc).toBe(true);
  expect(nextSort({ ...columns[1], good: "low" }, undefined).desc).toBe(false);
  expect(nextSort(columns[0], undefined).desc).toBe(false);
  expect(nextSort(columns[1], { id: "xg", desc: true }).desc).toBe(false);
});

test("percentiles point toward the good end, and only the outer ones are shaded", () => {
  const four = [1, 2, 2, 3].map((xg) => ({ xg }));
  expect(four.map(percentileWithin(four, { id: "xg", good: "low" }))).toEqual([100, 50, 50, 0]);
  expect(percentileWithin([four[0]], { id: "xg", good: "low" })(four[0])).toBeNull();
  expect(percentileWithin(four, { id: "xg" })(four[0])).toBeNull();
  expect([0, 10, 70, 75, 97, null].map(shadeOf)).toEqual([-3, -2, undefined, 1, 3, undefined]);
});

test("a row's fields cannot reshape its link", () => {
  expect(fillHref("/nhl/teams/{team}", { team: "../?x" })).toBe("/nhl/teams/..%2F%3Fx");
  expect(fillHref("/nhl/players/{id}", { id: null })).toBeNull();
});

test("a figure's sheet drops empty columns, names its charts and carries its provenance", () => {
  const chart = (label, value) => ({ label, header: ["x", "low"], rows: [[value, null]] });
  const provenance = { credit: "NHL play-by-play", release: "xg-1", dataThrough: "2024-06-24" };
  expect(captioned(mergeSheets([chart("a", 0), chart("b", 2)]), "Title", provenance)).toEqual({
    header: ["chart", "x", "caption", "source", "model_version", "data_through"],
    rows: [
      ["a", 0, "Title", "NHL play-by-play", "xg-1", "2024-06-24"],
      ["b", 2, "Title", "NHL play-by-play", "xg-1", "2024-06-24"],
    ],
  });
});
