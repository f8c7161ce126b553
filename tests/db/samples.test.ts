import { max } from "d3-array";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { qualifyingSample } from "#lib/boards/board.ts";
import { apiAt } from "#tests/support/api.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";

let site;
beforeAll(async () => {
  site = await publishSmallLeague();
  vi.stubEnv("DATABASE_URL", site.url);
});
afterAll(() => site.drop());

const json = (address) => apiAt("/demo").json(`${address}&limit=1000`);

test.each([
  ["skaters?", "faceoff_pct", "faceoffs", "faceoffs_won,faceoffs_lost"],
  ["skaters?", "sh_pct", "shots on goal", "shots"],
  // These games have no shifts, and so no minutes to ask for.
  ["skaters?type=playoffs&", "sh_pct", "shots on goal", "shots"],
  ["goalies?", "sv_pct", "shots against", "sa"],
])("on /%s the leaders in %s need a fifth of the most %s", async (board, sort, noun, counts) => {
  const ask = (more = "") => json(`/${board}sort=${sort}&columns=${sort},${counts}${more}`);
  const sampleOf = (row) => counts.split(",").reduce((total, id) => total + row[id], 0);
  const everyone = (await ask("&minToi=0")).data;
  const least = qualifyingSample(everyone.map(sampleOf));
  const { data, filters, sample } = await ask();
  expect(least).toBeGreaterThan(0);
  expect([sample, filters.minSample, filters.minToi]).toEqual([noun, least, 0]);
  expect(data).toHaveLength(everyone.filter((row) => sampleOf(row) >= least).length);
  const most = max(everyone, sampleOf);
  expect(new Set((await ask(`&minSample=${most}`)).data.map(sampleOf))).toEqual(new Set([most]));
});

test("a rate over time needs minutes, and totals and teams need nothing", async () => {
  expect((await json("/skaters?sort=points_per60")).filters.minToi).toBeGreaterThan(0);
  for (const address of ["/skaters?sort=points&minSample=50", "/teams?sort=faceoff_pct"])
    expect((await json(address)).filters).toMatchObject({ minToi: 0, minSample: 0 });
});

test.each(["totals", "per60"])(
  "at rate=%s, a rate named as a column is the per-60 form, once",
  async (rate) => {
    const { data } = await json(`/skaters?columns=points,points_per60&sort=name&rate=${rate}`);
    const rates = (await json("/skaters?columns=points&sort=name&rate=per60")).data;
    expect(data.map((row) => row.points_per60)).toEqual(rates.map((row) => row.points_per60));
    expect("points" in data[0]).toBe(rate === "totals");
  },
);

test("one side's power plays are the other's penalty kills", async () => {
  const [pp, pk] = [
    await json("/teams?strength=pp&preset=special"),
    await json("/teams?strength=pk&preset=special"),
  ];
  const total = ({ data }, id) => data.reduce((all, row) => all + row[id], 0);
  expect([pp.filters.sort, pk.filters.sort]).toEqual(["pp_pct", "pk_pct"]);
  expect(total(pp, "pp_chances")).toBeGreaterThan(50);
  expect(total(pp, "pp_chances")).toBe(total(pk, "times_short"));
  expect(total(pp, "pp_goals")).toBe(total(pk, "pp_goals_against"));
  expect(pp.data[0].pp_pct).toBeCloseTo(pp.data[0].pp_goals / pp.data[0].pp_chances, 6);
});
