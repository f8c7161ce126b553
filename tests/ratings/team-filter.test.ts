import { afterAll, beforeAll, expect, test, vi } from "vitest";
import GoaliesPage from "#app/[league]/goalies/page.tsx";
import LinesPage from "#app/[league]/lines/page.tsx";
import RatingsPage from "#app/[league]/ratings/page.tsx";
import ShiftsPage from "#app/[league]/ratings/shifts/page.tsx";
import TogetherPage from "#app/[league]/together/page.tsx";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { apiAt } from "#tests/support/api.ts";
import { runRatings } from "#tests/support/datasets.ts";
import { textOf } from "#tests/support/pages.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";

let site;
beforeAll(async () => {
  site = await publishSmallLeague();
  await runRatings(site.context, LEAGUES.demo);
  vi.stubEnv("DATABASE_URL", site.url);
});
afterAll(() => site.drop());

const BOARDS = [
  ["lines", LinesPage, {}],
  ["WAR", RatingsPage, {}],
  ["RAPM", RatingsPage, { preset: "rapm" }],
  ["shift performance", ShiftsPage, {}],
];
const PAGES = [...BOARDS, ["with or without", TogetherPage, {}]];
const words = async (Page, query) => (await textOf(Page, {}, query)).replace(/\s+/g, " ").trim();

test.each(PAGES)("%s: an unknown team gets a notice over the whole league's page", async (_, Page, query) => {
  const notice = "“team=XXX” was ignored. It is not a team that played in 2021-22.";
  expect(await words(Page, { ...query, team: "XXX" })).toBe(`${notice} ${await words(Page, query)}`);
});

test.each(PAGES)("%s: a franchise is found by its earlier name", async (_, Page, query) => {
  const { before, after } = site.moved;
  const text = await words(Page, { ...query, team: before.abbrev });
  expect(text).toBe(await words(Page, { ...query, team: after.abbrev }));
  expect(text).not.toContain("was ignored");
});

test.each(BOARDS)("%s: an unknown order gets a notice", async (_, Page, query) => {
  expect(await words(Page, { ...query, sort: "nothing" })).toContain("“sort=nothing” was ignored");
  expect(await words(Page, { ...query, sort: "gp" })).not.toContain("was ignored");
});

test.each(["position=D", "columns=nothing"])("the goalies' board says that it ignores %s", async (query) => {
  expect(await words(GoaliesPage, query)).toContain(`“${query}” was ignored`);
});

test.each(["lines", "lines/together", "ratings", "war"])(
  "the API's %s takes a franchise's other name",
  async (path) => {
    const rowsOf = async ({ abbrev }) => (await apiAt("/demo").json(`/${path}?team=${abbrev}`)).data;
    const rows = await rowsOf(site.moved.after);
    expect(rows.length).toBeGreaterThan(0);
    expect(await rowsOf(site.moved.before)).toEqual(rows);
  },
);
