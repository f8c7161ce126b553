import { sum } from "d3-array";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { queryLineBoard } from "#lib/db/ratings/lines.ts";
import { queryPlayerRatings } from "#lib/db/ratings/player-ratings.ts";
import { queryRatedSeasons, querySeasonRatings } from "#lib/db/ratings/queries.ts";
import { queryTeammates } from "#lib/db/ratings/teammates.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { apiAt } from "#tests/support/api.ts";
import { runRatings } from "#tests/support/datasets.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";
import { exportTable } from "#workers/exports/table.ts";
import { publishLeague } from "#workers/publish/publish.ts";

const [MONTH_END, DAY] = ["2022-01-31", "2022-02-20"];
/** One site has every game, and the other only those to `DAY`. */
let [whole, early] = [];

const { get, json } = apiAt("/demo");
const headOn = async (view, to) => (await queryRatedSeasons(view, to)).at(-1);

async function keepGamesTo(site, day) {
  await site.db.execute(sql`delete from games where date > ${day}`);
  await publishLeague(site.context, LEAGUES.demo);
  await runRatings(site.context);
}

beforeAll(async () => {
  [whole, early] = [await publishSmallLeague(), await publishSmallLeague()];
  vi.stubEnv("DATABASE_URL", whole.url);
  await runRatings(whole.context);
  await keepGamesTo(early, DAY);
});
afterAll(async () => {
  await whole.drop();
  await early.drop();
});

test.each(["line", "pair", "pp", "pk"])(
  "%s units to a day are those of a site with no later game",
  async (unit) => {
    for (const minToi of [0, undefined]) {
      const boardOf = (site, to) =>
        site.read(async (view) =>
          queryLineBoard(view, await headOn(view), { unit, type: "regular", minToi, to }),
        );
      const expected = await boardOf(early);
      expect(expected.ranked.length).toBeGreaterThan(3);
      expect(await boardOf(whole, DAY)).toEqual(expected);
      expect(await boardOf(whole)).not.toEqual(expected);
    }
  },
);

test("so are a skater's teammates", async () => {
  const expected = await early.read((view) => queryTeammates(view, whole.traded, 2021));
  expect(expected.length).toBeGreaterThan(10);
  expect(await whole.read((view) => queryTeammates(view, whole.traded, 2021, DAY))).toEqual(expected);
});

test.each([
  ["2020-10-30", undefined],
  ["2020-10-31", "2020 2020-10-31"],
  ["2022-01-30", "2021 2021-12-31"],
  [MONTH_END, `2021 ${MONTH_END}`],
  [DAY, `2021 ${MONTH_END}`],
])("on %s the latest ratings are %s", async (to, expected) => {
  const head = await whole.read((view) => headOn(view, to));
  expect(head && `${head.season} ${head.date}`).toBe(expected);
});

test("before a season's first month ends, the latest ratings are the last season's", async () => {
  const [first] = await whole.read(queryRatedSeasons);
  expect(await whole.read((view) => headOn(view, "2021-10-30"))).toEqual(first);
  expect((await get("/ratings?season=2021&to=2021-10-30")).status).toBe(404);
  const { blanks } = await json("/skaters?season=2021&to=2021-10-30&columns=rapm");
  expect(blanks[0].reason).toMatch(/end of each month/);
});

test("the API, a board, the export and a player's page give the same ratings, and their day", async () => {
  const { data, ratingsDate } = await json(`/ratings?to=${DAY}&minToi=0&limit=1000`);
  const own = (rows) => rows.find(({ player_id }) => player_id === whole.traded);
  const { rapm, qot, net_rating } = own(data);
  const expected = { rapm, qot, net_rating, ratings_date: MONTH_END };
  expect([ratingsDate, own(data).ratings_date]).toEqual([MONTH_END, MONTH_END]);
  expect(rapm).not.toBe(own((await json("/ratings?minToi=0&limit=1000")).data).rapm);

  const board = `/skaters?season=2021&to=${DAY}&columns=rapm,qot,net_rating&minToi=0`;
  expect(own((await json(`${board}&limit=1000`)).data)).toMatchObject(expected);
  expect(await (await get(`${board}&format=csv`)).text()).toContain("ratings_date");
  const { columns, batches } = await whole.read((view) =>
    exportTable("skaters")(view, { season: "2021", to: DAY }),
  );
  const exported = batches[0].map((row) =>
    Object.fromEntries(columns.map(({ name }, at) => [name, row[at]])),
  );
  expect(own(exported)).toMatchObject(expected);
  const page = await whole.read((view) => queryPlayerRatings(view, whole.traded, 2021, DAY));
  expect([page.date, page.one.values.rapm]).toEqual([MONTH_END, rapm]);
});

test("teammates with and without each other add up to their team, and to each one's own play", async () => {
  const { data, players } = await json(`/lines/together?to=${DAY}`);
  const { team } = data[0];
  const columns = `season=2021&to=${DAY}&team=${team}&strength=5v5&columns=toi,xgf,cf&limit=1000`;
  expect(data.map(({ on_ice }) => on_ice.match(/\d+/g)?.length ?? 0)).toEqual([3, 2, 2, 2, 1, 1, 1, 0]);
  const skaters = (await json(`/skaters?${columns}`)).data;
  for (const field of ["toi", "xgf", "cf"]) {
    expect(5 * sum(data, (row) => row[field])).toBeCloseTo(
      sum(skaters, (row) => row[field]),
      2,
    );
    for (const id of players) {
      const on = data.filter(({ on_ice }) => on_ice.split(" ").includes(String(id)));
      expect(sum(on, (row) => row[field])).toBeCloseTo(
        skaters.find(({ player_id }) => player_id === id)[field],
        3,
      );
    }
  }
  const two = await json(`/lines/together?to=${DAY}&team=${team}&players=${players.slice(0, 2)}`);
  expect(two.data.map(({ toi }) => toi)).toHaveLength(4);
  expect(two.data[0].toi).toBeCloseTo(data[0].toi + data[1].toi, 4);
});

test.each(["1,2", "x", "1,2,3,4", "99999999999"])("players=%s is refused", async (players) => {
  expect(await json(`/lines/together?players=${players}`)).toMatchObject({ parameter: "players" });
});

test("quality of teammates is their RAPM, weighted by the minutes together", async () => {
  const { data } = await json("/ratings?minToi=0&limit=1000");
  const ratingOf = (id) => data.find(({ player_id }) => player_id === id);
  const teammates = (await json(`/players/${whole.traded}/teammates?limit=1000`)).data;
  const weighted = sum(teammates, (row) => row.toi_together * ratingOf(row.teammate_id).rapm);
  expect(ratingOf(whole.traded).qot).toBeCloseTo(weighted / sum(teammates, (row) => row.toi_together), 5);
  // Everyone is somebody's opponent for as long as they are somebody's teammate.
  const mean = (id) => sum(data, (row) => row.toi_5v5 * row[id]) / sum(data, (row) => row.toi_5v5);
  expect(mean("qoc")).toBeCloseTo(mean("rapm"), 5);
  expect(mean("qoc_toi")).toBeCloseTo(mean("qot_toi"), 4);
});

test("a month's ratings read no later game, and are kept until one of its own changes", async () => {
  const ratingsOf = (site, to) =>
    site.read(async (view) => querySeasonRatings(view, await headOn(view, to), 3));
  const stored = async (site) => (await site.db.execute(sql`select * from rating_months order by date`)).rows;
  const months = await stored(early);
  expect(months.map(({ packed }) => packed)).toEqual(
    (await stored(whole)).slice(0, months.length).map(({ packed }) => packed),
  );

  await early.db.execute(sql`update rating_months set summary = summary || '{"kept": true}'`);
  const december = whole.games.find(({ date, type }) => type === "regular" && date >= "2021-12-01");
  await keepGamesTo(early, MONTH_END);
  expect((await stored(early)).every(({ summary }) => summary.kept)).toBe(true);
  const byId = (ratings) => ratings.toSorted((a, b) => a.playerId - b.playerId);
  const [then, kept] = [byId(await ratingsOf(early)), byId(await ratingsOf(whole, DAY))];
  expect(kept).toHaveLength(then.length);
  then.forEach((rating, at) => {
    for (const field of ["offence", "defenceError", "netOffence", "wpax"])
      expect(kept[at][field]).toBeCloseTo(rating[field], 5);
  });

  await early.db.execute(sql`delete from games where id = ${december.id}`);
  await keepGamesTo(early, MONTH_END);
  const refitted = (await stored(early)).filter(({ summary }) => !summary.kept);
  expect(refitted.map(({ date }) => date)).toEqual(["2021-12-31"]);
});
