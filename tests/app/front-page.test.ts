import { greatest, sum } from "d3-array";
import { afterAll, beforeAll, expect, test } from "vitest";
import { searchEntries } from "#app/api/search/entries.ts";
import { search as searchAll, searchIndex } from "#app/api/search/search-index.ts";
import { ideas, YARDSTICKS } from "#app/glossary/terms.ts";
import { describeLeader, describeScope } from "#components/board/board-words.ts";
import { estimateLine, talentHeadline } from "#components/talent/talent-chart.tsx";
import { catalogue } from "#lib/boards/catalogue.ts";
import { readFilters } from "#lib/boards/filters.ts";
import { queryBoard } from "#lib/db/boards/board.ts";
import { querySavedOverview } from "#lib/db/digests/saved-overview.ts";
import { talent } from "#lib/db/scoring/schema.ts";
import { queryTalentStandings, queryTrajectories } from "#lib/db/scoring/talent.ts";
import { shots } from "#lib/db/shots/schema.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { OVERVIEW_VERSION, queryOverview } from "#lib/site/overview.ts";
import { findUpsets } from "#lib/site/upsets.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";

let league;
let allShots;
let estimates;
const board = (subject, params) =>
  league.read((view) => queryBoard(view, subject, readFilters(subject, params)));

beforeAll(async () => {
  league = await publishSmallLeague();
  allShots = await league.db.select().from(shots);
  estimates = await league.db.select().from(talent).orderBy(talent.date);
});
afterAll(() => league.drop());

test("the latest games carry their final score, and xG without empty nets", async () => {
  const { games } = await league.read(queryOverview);
  expect(games[0].date).toBe(league.games.at(-1).date);
  expect(games).toHaveLength(6);
  for (const { id, home, away } of games) {
    const game = league.games.find((each) => each.id === id);
    const own = allShots.filter((shot) => shot.gameId === id && shot.isHome && shot.kind !== "empty_net");
    expect([home.name, home.score, away.score]).toEqual([game.home.name, game.homeScore, game.awayScore]);
    expect(home.xg).toBeCloseTo(
      sum(own, (shot) => shot.xgShooterAdj),
      9,
    );
  }
});

test("the saved front page names the latest games that the deserving side lost", async () => {
  const { games, upsets } = await league.read((view) => querySavedOverview(view, OVERVIEW_VERSION));
  expect(upsets).toEqual(await league.read((view) => findUpsets(view, games)));
});

test("the shot map and the calibration check count the latest season's modelled shots once each", async () => {
  const { cells, accuracy } = (await league.read(queryOverview)).model;
  const latest = new Set(league.games.filter(({ season }) => season === 2021).map(({ id }) => id));
  const modelled = allShots.filter(({ gameId, kind }) => latest.has(gameId) && kind === "modelled");
  expect(sum(cells, (cell) => cell.shots)).toBe(modelled.filter(({ x }) => x >= 25).length);
  expect(accuracy.shots).toBe(modelled.length);
  expect(sum(accuracy.bins, (bin) => bin.observed)).toBe(modelled.filter(({ goal }) => goal).length);
});

test("a season's talent table holds each player's last estimate of it, best first", async () => {
  const standings = await league.read((view) => queryTalentStandings(view, 2020));
  const own = estimates.filter(({ playerId, season }) => playerId === standings[0].id && season === 2020);
  expect(standings[0]).toMatchObject({ mean: own.at(-1).mean, shots: sum(own, (each) => each.shots) });
  expect(standings[0]).toBe(greatest(standings, ({ mean }) => mean));
});

test("trajectories come in the order asked, and pass over an unknown id", async () => {
  const ids = [league.formulaNamed, 1, league.traded];
  const [first, second, ...rest] = await league.read((view) => queryTrajectories(view, ids));
  expect([first.name, second.id, rest]).toEqual(["=1+1 Žák", league.traded, []]);
  const own = estimates.filter(({ playerId }) => playerId === league.traded);
  expect(second.points.map(({ mean }) => mean)).toEqual(own.map(({ mean }) => mean));
});

test("a talent line crosses a summer, and breaks over a missing season", () => {
  const points = [2019, 2020, 2022].map((season) => ({
    season,
    date: `${season}-11-01`,
    mean: 0,
    variance: 0,
  }));
  expect(estimateLine(points, "shooter").map(({ y }) => y)).toEqual([0, 0, null, 0]);
});

test.each([
  [[-0.06], 0.0001, "A is a worse finisher than average"],
  [[0.06], 0.01, "A may be a better finisher than average"],
  [[0.01], 0.01, "A rates as an average finisher"],
  [[-0.2, -0.1], 0.01, "B rates as the better finisher of the two"],
])("talents of %j with variance %d are told in a fan's words", (means, variance, words) => {
  const players = means.map((mean, i) => ({ name: "AB"[i], points: [{ mean, variance }] }));
  expect(talentHeadline(players, "shooter")).toBe(words);
});

test("search finds players, a team under either name, and terms", async () => {
  const index = searchIndex(await league.read(searchEntries));
  const search = (query, kinds) => searchAll([index], query, kinds);
  expect(search("zak")[0].href).toBe(`/demo/players/${league.formulaNamed}`);
  expect(search("newtown")[0].href).toBe("/demo/teams/NEW");
  expect(search(league.moved.before.place, ["team"])[0].id).toBe(league.moved.before.abbrev);
  expect(search("xg")[0].href).toBe("/glossary?league=demo#xg");
});

test("every term of the glossary is found first by its name, and by its heading", async () => {
  const index = searchIndex(await league.read(searchEntries));
  const terms = [...ideas(LEAGUES.demo), ...YARDSTICKS, ...catalogue(LEAGUES.demo)];
  for (const { id, name, label = name } of terms) {
    for (const query of [name, label]) {
      const sharing = terms.filter((term) => [term.name, term.label].includes(query)).length;
      expect(
        searchAll([index], query.toLowerCase())
          .slice(0, sharing)
          .map((hit) => hit.id),
        query,
      ).toContain(id);
    }
  }
});

test("a board's sentence names every filter, and does not call the worst a leader", async () => {
  const filters = {
    season: "all",
    strength: "5v5",
    position: "D",
    venue: "home",
    minToi: "10",
    flurry: "true",
  };
  expect(describeScope(await board("skaters", filters))).toBe(
    "2020-21 to 2021-22 regular season, 5 on 5, defence, home games, at least 10 minutes. Flurry-adjusted: ixG, GAx and xGF%.",
  );
  expect(describeLeader(await board("teams", { sort: "xga" }))).toMatch(
    / lead in expected goals against, with/,
  );
  expect(describeLeader(await board("goalies", { order: "asc" }))).toMatch(/ is lowest in goals saved above/);
  expect(describeLeader(await board("teams", { sort: "name" }))).toBeNull();
});
