import { afterAll, beforeAll, expect, test } from "vitest";
import { queryForecast, queryForecasts, queryStrengths } from "#lib/db/forecasts/queries.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";

let site;
beforeAll(async () => {
  site = await publishSmallLeague();
});
afterAll(() => site.drop());

test("there are no forecasts before the dataset has run", async () => {
  expect(await site.read((view) => queryForecasts(view, {}))).toEqual([]);
  expect(await site.read((view) => queryStrengths(view, 2021))).toEqual([]);
  expect(await site.read((view) => queryForecast(view, site.games[0].id))).toBeUndefined();
});
