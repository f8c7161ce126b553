import { sum } from "d3-array";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { pageOf } from "#lib/boards/board.ts";
import { catalogue, ratingFormula } from "#lib/boards/catalogue.ts";
import { readFilters } from "#lib/boards/filters.ts";
import { queryBoard } from "#lib/db/boards/board.ts";
import { queryLineBoard } from "#lib/db/ratings/lines.ts";
import { queryPlayerRatings } from "#lib/db/ratings/player-ratings.ts";
import { queryRatedSeasons, queryRatingBoard, queryRatings } from "#lib/db/ratings/queries.ts";
import { queryBestShiftGames, queryGameStory } from "#lib/db/ratings/shift-games.ts";
import { queryTeammates } from "#lib/db/ratings/teammates.ts";
import { querySeasonWar, queryWar } from "#lib/db/ratings/war.ts";
import { addDays } from "#lib/hockey/days.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { apiAt } from "#tests/support/api.ts";
import { runRatings } from "#tests/support/datasets.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";

let site;
let rated;
const run = () => runRatings(site.context);

const { get, json, csv } = apiAt("/demo");

beforeAll(async () => {
  site = await publishSmallLeague();
  vi.stubEnv("DATABASE_URL", site.url);
  expect((await get("/ratings")).status).toBe(404);
  expect(await run()).toEqual([2020, 2021]);
  rated = await site.read(queryRatedSeasons);
});
afterAll(() => site.drop());

const ratingBoard = (filters) =>
  site.read((view) => queryRatingBoard(view, rated, rated[1], { minToi: 0, ...filters }));
const leaderboard = (subject, strength, columns) =>
  site.read((view) =>
    queryBoard(
      view,
      subject,
      readFilters(subject, { season: "2021", strength, columns, minToi: 0, limit: 1000 }),
    ),
  );

describe("stored ratings reconcile with the leaderboards", () => {
  test("each skater's ice time", async () => {
    const { ranked } = await ratingBoard({});
    const [all, even] = [
      await leaderboard("skaters", "all", "toi"),
      await leaderboard("skaters", "5v5", "toi"),
    ];
    expect(ranked.length).toBeGreaterThan(70);
    for (const { row } of ranked) {
      expect(row.values.toi).toBeCloseTo(all.rows.find(({ id }) => id === row.id).values.toi, 3);
      expect(row.values.toi_5v5).toBeCloseTo(even.rows.find(({ id }) => id === row.id).values.toi, 3);
    }
  });

  test.each(["line", "pair"])("every %s, times five, is every skater at 5v5", async (unit) => {
    const { ranked } = await site.read((view) =>
      queryLineBoard(view, rated[1], { unit, type: "regular", minToi: 0 }),
    );
    const fields = ["toi", "xgf", "xga", "gf", "ga", "cf", "ca"];
    const { rows } = await leaderboard("skaters", "5v5", fields.join(","));
    for (const field of fields) {
      expect(5 * sum(ranked, ({ row }) => row.values[field])).toBeCloseTo(
        sum(rows, (row) => row.values[field]),
        1,
      );
    }
  });

  test("a traded skater's teammates, team by team", async () => {
    const teammates = await site.read((view) => queryTeammates(view, site.traded, 2021));
    const { one, three } = await site.read((view) => queryPlayerRatings(view, site.traded, 2021));
    expect(new Set(teammates.map(({ team }) => team))).toEqual(new Set(one.teams));
    expect(one.teams).toHaveLength(2);
    expect(sum(teammates, ({ together }) => together.minutes)).toBeCloseTo(4 * one.values.toi_5v5, 3);
    expect(three.seasons).toEqual([2020, 2021]);
  });
});

test.each(["F", "D"])("a skater's own page ranks him as the leaderboard of %s does", async (position) => {
  const board = await site.read((view) => queryRatingBoard(view, rated, rated[1], { position }));
  const headlines = ["rapm", "net_rating", "xgax", "wpax"].map((id) => ratingFormula(id).metric);
  const { rows } = pageOf(board, headlines, { page: 1, limit: 1000 });
  const everyone = await site.read((view) =>
    queryRatingBoard(view, rated, rated[1], { position, minToi: 0 }),
  );
  expect(rows.length).toBeGreaterThan(20);
  for (const { row } of everyone.ranked) {
    const { percentiles } = await site.read((view) => queryPlayerRatings(view, row.id, 2021));
    expect(percentiles).toEqual(rows.find(({ id }) => id === row.id)?.percentiles ?? null);
  }
});

test("games without shifts are counted, have a win probability, and rate nobody", async () => {
  const regular = site.games.filter(({ season, type }) => season === 2021 && type === "regular");
  const bare = regular.filter(({ shiftSource }) => shiftSource === "none");
  expect((await ratingBoard({})).coverage).toEqual({
    recorded: regular.length - bare.length,
    estimated: 0,
    none: bare.length,
  });
  const story = await site.read((view) => queryGameStory(view, bare[0].id));
  expect(story.skaters).toEqual([]);
  expect(story.winCurve[0][1]).toBeGreaterThan(0.4);
  const best = await site.read((view) => queryBestShiftGames(view, 2021, 1000));
  expect(new Set(best.map(({ gameId }) => gameId)).size).toBe(regular.length - bare.length);
});

describe("the API", () => {
  test("serves every rating in the catalogue, as JSON and as CSV that stays text", async () => {
    const { data } = await json("/ratings?minToi=0&limit=1000&sort=net_rating");
    const rows = await csv("/ratings?minToi=0&sort=net_rating");
    const ids = catalogue(LEAGUES.demo).flatMap(({ id, group }) => (group === "ratings" ? id : []));
    expect(Object.keys(rows[0])).toEqual(expect.arrayContaining([...ids, "league_games_without_shifts"]));
    expect(rows.map((row) => Number(row.net_rating))).toEqual(
      data.map((row) => row.net_rating).sort((a, b) => b - a),
    );
    expect(rows.find((row) => Number(row.player_id) === site.formulaNamed).name).toBe("'=1+1 Žák");
  });

  test("filters lines by team, and serves a skater's games and a game's win probability", async () => {
    const { data } = await json("/lines?team=new&unit=pair");
    expect(new Set(data.map((row) => `${row.team} ${row.player_ids.split(" ").length}`))).toEqual(
      new Set(["NEW 2"]),
    );
    const games = (await json(`/players/${site.traded}/shift-performance`)).data;
    const { one } = await site.read((view) => queryPlayerRatings(view, site.traded, 2021));
    expect(sum(games, (game) => game.xgax)).toBeCloseTo(one.values.xgax, 4);
    const curve = (await json(`/games/${site.games[0].id}/win-probability?limit=1000`)).data;
    expect(curve.at(-1).game_seconds).toBe(site.games[0].seconds);
  });

  test.each([
    ["/ratings?sort=goals", 400],
    ["/ratings?span=2", 400],
    ["/ratings?season=1999", 400],
    ["/lines?team=ZZZ", 400],
    ["/lines?minToi=1e300", 200],
    ["/games/1/win-probability", 404],
  ])("answers %s with %i", async (address, status) => {
    expect((await get(address)).status).toBe(status);
  });
});

test("a finished season's rows are kept through a night's games, and not once they are stored again", async () => {
  const read = () =>
    site.read(async (view) =>
      Promise.all((await queryRatedSeasons(view)).map((head) => querySeasonWar(view, head))),
    );
  const store = (games) =>
    site.db.execute(sql`
      with war as (update player_war set games = games + ${games} where season = 2020)
      update rating_seasons set key = key where season = 2020`);
  const before = await read();
  await site.db.execute(sql`update snapshots set revision = revision + 1`);
  const after = await read();
  expect(after.map((rows, at) => rows === before[at])).toEqual([true, false]);
  await store(1);
  expect((await read())[0][0].games).toBe(before[0][0].games + 1);
  await store(-1);
});

test("one player's WAR and ratings are those that the whole league's hold, at a month's end too", async () => {
  const to = site.games.findLast(({ type }) => type === "regular").date;
  await site.read(async (view) => {
    const monthEnds = await queryRatedSeasons(view, addDays(to, -1));
    const his = (rows) => rows.filter(({ playerId }) => playerId === site.traded);
    expect(monthEnds.at(-1).isMonthEnd).toBe(true);
    for (const heads of [rated, monthEnds]) {
      const war = await queryWar(view, heads, [site.traded]);
      expect(war.length).toBeGreaterThan(1);
      expect(war).toEqual(his(await queryWar(view, heads)));
      expect(await queryRatings(view, heads, 3, [site.traded])).toEqual(
        his(await queryRatings(view, heads, 3)),
      );
    }
  });
});

test("the planner is told of every season that has been rated", async () => {
  const { rows } = await site.db.execute(sql`
    select most_common_vals::text::int[] as seasons from pg_stats
    where tablename = 'shift_games' and attname = 'season'`);
  expect(rows.map(({ seasons }) => seasons.sort())).toEqual([[2020, 2021]]);
});

describe("running again", () => {
  const tables = [
    "rating_seasons",
    "rating_months",
    "skater_ratings",
    "units",
    "shift_games",
    "game_stories",
  ];
  const digests = () =>
    Promise.all(
      tables.map(async (table) => {
        const { rows } = await site.db.execute(
          sql`select md5(string_agg(t::text, '' order by t::text)) from ${sql.identifier(table)} t`,
        );
        return rows[0].md5;
      }),
    );

  test("skips what is up to date, and redoes a stale season to the same rows", async () => {
    const before = await digests();
    expect(await run()).toEqual([]);
    await site.db.execute(sql`update dataset_parts set key = 'stale' where season = 2021`);
    expect(await run()).toEqual([2021]);
    expect(await digests()).toEqual(before);
  });

  test("leaves a season as it was while one of its games waits to be scored again", async () => {
    await site.db.execute(sql`update dataset_parts set key = 'stale'`);
    await site.db.execute(
      sql`update games set revision = revision + 1000 where id = ${site.games.at(-1).id}`,
    );
    expect(await run()).toEqual([2020]);
  });
});
