import { parse } from "csv-parse/sync";
import { sum } from "d3-array";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { joinedIds } from "#lib/boards/catalogue.ts";
import { readFilters } from "#lib/boards/filters.ts";
import { queryBoard } from "#lib/db/boards/board.ts";
import { readAllRatings } from "#lib/db/ratings/queries.ts";
import { ratingSeasons } from "#lib/db/ratings/schema.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { addSeasons } from "#lib/ratings/skater-ratings.ts";
import { apiAt } from "#tests/support/api.ts";
import { runRatings } from "#tests/support/datasets.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";
import { exportTable } from "#workers/exports/table.ts";

const RATINGS = joinedIds("skaters", LEAGUES.demo);
let site;
let beforeRating;

const { get, json } = apiAt("/demo");
const skaters = (query) => json(`/skaters?limit=1000&${query}`);
const ratingsOf = (row) => RATINGS.filter((id) => !id.startsWith("war")).map((id) => row[id]);

beforeAll(async () => {
  site = await publishSmallLeague();
  vi.stubEnv("DATABASE_URL", site.url);
  beforeRating = await skaters("columns=goals,rapm");
  await runRatings(site.context);
});
afterAll(() => site.drop());

test("until the ratings are worked out they are blank, and the totals are not", () => {
  expect(beforeRating.blanks).toEqual([{ columns: ["rapm"], reason: expect.stringMatching(/still being/) }]);
  expect(beforeRating.data[0]).toMatchObject({ goals: expect.any(Number), rapm: null });
});

test.each([
  ["season=2021", "span=1"],
  ["season=2020&through=2021", "span=3"],
])("with %s, every rating is that of the ratings board with %s", async (seasons, span) => {
  const rated = (await json(`/ratings?season=2021&${span}&minToi=0&limit=1000`)).data;
  const { data, blanks } = await skaters(`${seasons}&columns=all`);
  expect(rated.length).toBeGreaterThan(70);
  expect(blanks).toBeUndefined();
  for (const row of rated)
    expect(ratingsOf(data.find(({ player_id }) => player_id === row.player_id))).toEqual(ratingsOf(row));
});

test("seasons add up to the stored longer span in all but RAPM", async () => {
  const own = (await site.read(readAllRatings)).filter(({ playerId }) => playerId === site.traded);
  const added = addSeasons(own.filter(({ span }) => span === 1));
  const { span: _, teamIds, ...stored } = own.find(({ season, span }) => season === 2021 && span === 3);
  expect(new Set(added.teamIds)).toEqual(new Set(teamIds));
  for (const [field, value] of Object.entries(stored)) {
    if (/^(offence|defence|powerPlay|penaltyKill)(Error|Prior)?$|^(teammate|opponent)/.test(field))
      expect(added[field]).toBeNull();
    else if (typeof value === "number") expect(added[field], field).toBeCloseTo(value, 3);
  }
});

test("a board sorts by a rating, with the minimum ice time of a rate", async () => {
  const { data, filters } = await skaters("columns=goals,rapm&sort=rapm");
  expect(filters.minToi).toBeGreaterThan(0);
  expect(data[0].player_id).toBe((await json(`/ratings?minToi=${filters.minToi}`)).data[0].player_id);
  expect(data.map(({ rapm }) => rapm)).toEqual(data.map(({ rapm }) => rapm).sort((a, b) => b - a));
});

test.each([
  ["type=all", /regular season/],
  ["venue=home", /date or venue/],
  ["from=LAST", /date or venue/],
  ["variant=unadjusted", /variant/],
  ["flurry=true", /adjustment/],
  ["scoreVenue=true", /adjustment/],
  ["strength=ev", /strength/],
])("with %s every rating is blank, the answer says why, and goals sort it", async (query, reason) => {
  const { lastDate } = (await skaters("")).coverage;
  const asked = `${query.replace("LAST", lastDate)}&columns=goals,${RATINGS}&sort=rapm`;
  const { data, blanks, filters } = await skaters(asked);
  expect(blanks).toEqual([{ columns: RATINGS, reason: expect.stringMatching(reason) }]);
  expect(new Set(data.flatMap(ratingsOf))).toEqual(new Set([null]));
  expect(filters.sort).toBe("goals");
});

test.each([
  ["5v5", ["rapm", "net_5v5_off"]],
  ["pp", ["rapm_pp", "net_pp"]],
])("at %s only that strength's ratings are given", async (strength, given) => {
  const ids = ["rapm", "rapm_pp", "net_5v5_off", "net_pp", "net_rating", "wpax"];
  const { data } = await skaters(`strength=${strength}&columns=${ids}`);
  expect(ids.filter((id) => data.some((row) => row[id] !== null))).toEqual(given);
});

test("a traded skater has no rating for one of the teams", async () => {
  const { data, blanks } = await skaters("columns=goals,net_rating&split=true");
  const unrated = data.filter((row) => row.net_rating === null);
  expect(unrated.filter(({ player_id }) => player_id === site.traded)).toHaveLength(2);
  expect(unrated.length).toBeLessThan(data.length / 10);
  expect(blanks[0].reason).toMatch(/traded/);
  const ofTeam = await skaters(`columns=net_rating&team=${unrated[0].team}`);
  expect(ofTeam.data.find(({ player_id }) => player_id === unrated[0].player_id).net_rating).toBeNull();
});

test("a skater's regular seasons have their own ratings, and single games have none", async () => {
  const seasons = (await json(`/players/${site.traded}?columns=rapm`)).data;
  expect(seasons).toHaveLength(2);
  for (const { season, rapm } of seasons) {
    const { data } = await json(`/ratings?season=${season}&minToi=0&limit=1000`);
    expect(rapm).toBe(data.find(({ player_id }) => player_id === site.traded).rapm);
  }
  const games = (await json(`/players/${site.traded}/games?columns=rapm`)).data;
  expect(new Set(games.map(({ rapm }) => rapm))).toEqual(new Set([null]));
});

test("ratings end the export and a CSV of all columns, and stay where a reader puts them", async () => {
  const headerOf = async (columns) =>
    parse(await (await get(`/skaters?columns=${columns}&format=csv`)).text(), { bom: true })[0].join();
  const { columns, batches } = await site.read((view) => exportTable("skaters")(view, {}));
  const header = columns.map(({ name }) => name);
  expect(header.slice(-RATINGS.length - 1)).toEqual(["games_without_shifts", ...RATINGS]);
  expect(batches[0][0][header.indexOf("rapm")]).toEqual(expect.any(Number));
  expect(await headerOf("all")).toContain(`games_without_shifts,${RATINGS},source`);
  expect(await headerOf("goals,rapm")).toContain("team,goals,rapm,games_estimated_shifts");
});

describe("WAR", () => {
  const byId = (rows) => new Map(rows.map((row) => [row.player_id, row]));

  test.each(["skaters", "goalies"])("ends the export of %s, in parts that add up", async (subject) => {
    const { columns, batches } = await site.read((view) => exportTable(subject)(view, {}));
    const names = columns.map(({ name }) => name);
    const parts = names.filter((name) => name.startsWith("war_") && name !== "war_se");
    expect(parts).toHaveLength(subject === "skaters" ? 6 : 1);
    for (const row of batches[0]) {
      const cell = (name) => row[names.indexOf(name)];
      expect(sum(parts, cell)).toBeCloseTo(cell("war"), 4);
      expect(cell("war_se")).toBeGreaterThan(0);
    }
  });

  test.each([
    ["season=2021", "season=2021"],
    ["season=2020&through=2021", "season=2021&span=3"],
  ])("with %s is the same on both boards as on its own", async (seasons, span) => {
    const own = (await json(`/war?${span}&limit=1000`)).data;
    const boards = await Promise.all(
      ["skaters", "goalies"].map((subject) =>
        json(`/${subject}?${seasons}&columns=gp,war,war_se&limit=1000`),
      ),
    );
    const listed = byId(boards.flatMap(({ data }) => data));
    expect(own).toHaveLength(listed.size);
    for (const { player_id, gp, war, war_se } of own)
      expect(listed.get(player_id)).toMatchObject({ gp, war, war_se });
    expect(own.map(({ war }) => war)).toEqual(own.map(({ war }) => war).sort((a, b) => b - a));
  });

  test("is split between a traded skater's teams", async () => {
    const own = async (query) =>
      (await skaters(`columns=war&${query}`)).data.filter((row) => row.player_id === site.traded);
    const [[whole], teams] = [await own(""), await own("split=true")];
    expect(teams).toHaveLength(2);
    expect(sum(teams, ({ war }) => war)).toBeCloseTo(whole.war, 5);
    expect(byId((await json(`/war?team=${teams[0].team}`)).data).get(site.traded).war).toBe(teams[0].war);
  });

  test("leads a page's overview only where it can be given", async () => {
    const columnsOf = async (query) =>
      (
        await site.read((view) => queryBoard(view, "goalies", readFilters("goalies", query), true))
      ).columns.map(({ id }) => id);
    expect((await columnsOf({}))[1]).toBe("war");
    expect(await columnsOf({ strength: "5v5" })).not.toContain("war");
  });

  test("decides the award races, of which the first season has none for rookies", async () => {
    const { data, rules } = await json("/awards?season=2021&limit=100");
    const leaderOf = (award) => data.find((row) => row.award === award && row.rank === 1);
    for (const [award, position] of [
      ["mvp", ""],
      ["defenceman", "&position=D"],
      ["goalie", "&position=G"],
    ]) {
      const [best] = (await json(`/war?season=2021${position}`)).data;
      expect(leaderOf(award)).toMatchObject({
        player_id: best.player_id,
        value: best.war,
        value_se: best.war_se,
      });
    }
    expect(Object.keys(rules)).toHaveLength(5);
    expect(await json("/awards?season=2020&award=rookie")).toMatchObject({ data: [], unknown: ["rookie"] });
    expect((await get("/awards?award=coach")).status).toBe(400);
  });
});

test("over seasons that no fit covers, RAPM is blank and the other ratings add up", async () => {
  const columns = "season=all&columns=rapm,xgax&sort=name";
  const fitted = (await skaters(columns)).data;
  await site.context.db
    .update(ratingSeasons)
    .set({ summary: sql`jsonb_set(summary, '{spans,3,seasons}', '[2021]')` });
  const { data, blanks } = await skaters(columns);
  expect(blanks).toEqual([{ columns: ["rapm"], reason: expect.stringMatching(/RAPM is fitted/) }]);
  data.forEach((row, index) => {
    expect(row.rapm).toBeNull();
    expect(row.xgax).toBeCloseTo(fitted[index].xgax, 4);
  });
});
