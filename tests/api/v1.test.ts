import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { ENDPOINTS } from "#app/api/v1/endpoints.ts";
import { metricsFor } from "#lib/boards/catalogue.ts";
import { readFilters } from "#lib/boards/filters.ts";
import { queryBoard } from "#lib/db/boards/board.ts";
import { isUnblockedAttempt } from "#lib/hockey/game.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { apiAt } from "#tests/support/api.ts";
import { runCli } from "#tests/support/cli.ts";
import { csvRows } from "#tests/support/csv.ts";
import { runRatings } from "#tests/support/datasets.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";

let site;
beforeAll(async () => {
  site = await publishSmallLeague();
  await runRatings(site.context);
  vi.stubEnv("DATABASE_URL", site.url);
});
afterAll(() => site.drop());

const { get, json, csv } = apiAt();
const exported = (args) => runCli(["export", ...args.split(" ")], site.env);

test("every endpoint answers with the rows that it documents, as JSON and as CSV", async () => {
  const document = await json("/openapi.json");
  for (const { path, row, query } of ENDPOINTS) {
    expect(document.paths[path].get.parameters.map(({ name }) => name)).toEqual(
      expect.arrayContaining(Object.keys(query.shape)),
    );
    const id = path.includes("games/") ? site.games[0].id : site.traded;
    const address = path.replace("{league}", "demo").replace("{id}", id).replace("{abbrev}", "new");
    // Other suites ask the endpoints that need more than published games.
    if (
      !/^\/(leagues|demo\/(seasons|metrics|skaters|goalies|teams|players|games|shots|talent|environment|ratings|lines))/.test(
        address,
      )
    )
      continue;
    const { data } = await json(`${address}?limit=3`);
    expect(data.length, address).toBeGreaterThan(0);
    expect(row.parse(data[0])).toEqual(data[0]);
    const [first] = await csv(`${address}?limit=3`);
    expect(
      Object.keys(first)
        .filter((name) => name !== "source")
        .sort(),
    ).toEqual(Object.keys(data[0]).sort());
    if (address !== "/leagues") expect(first.source).toBe("simulated");
  }
});

test("a number is the same in the query, the JSON, the CSV and the export", async () => {
  const query = "season=2021-22&strength=5v5&columns=all&variant=goalie_adj";
  const filters = readFilters("skaters", new URLSearchParams(query));
  const { rows } = await site.read((view) => queryBoard(view, "skaters", { ...filters, limit: 1000 }));
  const { values } = rows.find(({ id }) => id === site.formulaNamed);
  const theirs = (rows) => rows.find((row) => Number(row.player_id) === site.formulaNamed);
  const { stdout } = await exported(
    "skaters --league demo --season 2021-22 --strength 5v5 --variant goalie_adj",
  );
  const asText = Object.fromEntries(Object.entries(values).map(([id, value]) => [id, String(value ?? "")]));

  expect(Object.keys(values)).toEqual(metricsFor("skaters", LEAGUES.demo).map(({ id }) => id));
  expect(theirs((await json(`/demo/skaters?${query}&limit=1000`)).data)).toMatchObject({
    ...values,
    name: "=1+1 Žák",
  });
  expect((await json(`/demo/players/${site.formulaNamed}?${query}`)).data[0]).toMatchObject(values);
  expect(theirs(await csv(`/demo/skaters?${query}`))).toMatchObject({
    ...asText,
    name: "'=1+1 Žák",
  });
  const inExport = theirs(csvRows(stdout));
  expect(inExport).toMatchObject({
    ...asText,
    name: "'=1+1 Žák",
    ixg_goalie_adj: asText.ixg,
    source: "simulated",
  });
  expect(inExport.ixg_shooter_adj).not.toBe(asText.ixg);
  expect(stdout).toMatch(/^player_id,name,toi,cf,ca,gf,ga,/);
});

test("a team's log gives each game the xG score that the list of games does", async () => {
  const games = (await json("/demo/games?season=all&team=NEW")).data;
  const log = (await json("/demo/teams/NEW/games?type=all&strength=pp&flurry=true")).data;
  expect(log).toHaveLength(games.length);
  for (const { game_id, venue, xg_score, opponent_xg_score } of log) {
    const { home_xg, away_xg } = games.find((game) => game.game_id === game_id);
    expect([xg_score, opponent_xg_score]).toEqual(venue === "home" ? [home_xg, away_xg] : [away_xg, home_xg]);
  }
});

test("pages follow one another without gaps, and end", async () => {
  for (const path of [
    "/demo/skaters?limit=40",
    `/demo/shots?shooter=${site.traded}&limit=9`,
    "/demo/games?limit=11",
  ]) {
    const rows = [];
    for (let next = path; next; ) {
      const page = await json(next);
      rows.push(...page.data);
      ({ next } = page);
    }
    expect(rows).toEqual((await json(path.replace(/limit=\d+/, "limit=1000"))).data);
    expect((await json(`${path}&page=999`)).data).toEqual([]);
  }
});

test("a rate's column says so, and a column asked for stays when there are no shifts", async () => {
  expect((await json("/demo/teams?rate=per60&columns=xgf,xgf_pct")).data[0]).toHaveProperty("xgf_per60");
  const { data, hasShifts } = await json("/demo/skaters?type=playoffs&columns=goals,toi");
  expect([hasShifts, data[0].toi]).toEqual([false, null]);
});

test.each([
  ["/demo/skaters?strength=6v6", "strength", "5v5"],
  ["/demo/skaters?season=1999-00", "season", "2020-21, 2021-22"],
  ["/demo/skaters?season=2021-22&through=2020-21", "through", "before"],
  ["/demo/skaters?team=%00", "team", "NEW"],
  ["/demo/skaters?min_toi=5", "min_toi", "minToi"],
  ["/demo/goalies?sort=ixg", "sort", "gsax"],
  ["/demo/goalies?position=D", "position", "skaters"],
  ["/demo/teams?columns=gf,nope", "columns", "nope"],
  ["/demo/shots?limit=1001", "limit", "1000"],
  ["/demo/shots?game=99999999999", "game", "whole number"],
  ["/demo/games?from=2022-01-02&to=2022-01-01", "to", "before"],
  ["/leagues?format=xml", "format", "csv"],
])("%s is a 400 that names %s", async (address, parameter, hint) => {
  const response = await get(address);
  expect([response.status, await response.json()]).toEqual([
    400,
    { parameter, error: expect.stringContaining(hint) },
  ]);
});

test.each([
  "/khl/skaters",
  "/nhl/skaters",
  "/demo/nothing",
  "/demo/players/1",
  "/demo/players/x/games",
  "/demo/games/99999999999",
  "/demo/teams/%00",
])("%s is a 404", async (address) => {
  expect((await get(address)).status).toBe(404);
});

describe("slotline export", () => {
  test("shots holds every unblocked attempt of a season in order, and adds up to the board", async () => {
    const { stdout, code } = await exported("shots --league demo --season 2020-21");
    expect(code).toBe(0);
    expect(stdout.split(",", 15).join()).toBe(
      "game_id,event_id,game_type,game_seconds,shooter_id,goalie_id,strength,x,y,goal,kind,xg_unadjusted,xg_shooter_adj,xg_goalie_adj,xg_fully_adj",
    );
    const shots = csvRows(stdout);
    const attempts = site.games
      .filter(({ season }) => season === 2020)
      .flatMap((game) => game.events.filter(isUnblockedAttempt).map((event) => `${game.id} ${event.id}`));
    expect(shots.map((shot) => `${shot.game_id} ${shot.event_id}`)).toEqual(attempts);
    expect(shots.every((shot) => /^0\.\d{9}$/.test(shot.xg_fully_adj) && shot.source === "simulated")).toBe(
      true,
    );
    const [goalie] = (await json("/demo/goalies?season=2020-21&type=all")).data;
    const faced = shots.filter((shot) => Number(shot.goalie_id) === goalie.player_id);
    expect(faced.reduce((all, shot) => all + (shot.xg_shooter_adj - shot.goal), 0)).toBeCloseTo(
      goalie.gsax,
      4,
    );
  });

  test.each([
    [
      "teams --league demo --season 2023-24",
      "--season 2023-24 has no Demo games; these do: 2020-21, 2021-22.",
    ],
    ["teams --league nhl", "no NHL games are published; these have some: demo."],
    ["goalies --league demo --min-toi lots", "--min-toi must be a number of minutes, 0 or more."],
  ])("%s fails with its cause", async (args, message) => {
    expect(await exported(args)).toMatchObject({ code: 1, stdout: "", stderr: `slotline: ${message}\n` });
  });
});
