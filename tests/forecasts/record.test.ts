import { expect, test } from "vitest";
import { allowingForTeams } from "#lib/forecasts/in-game.ts";
import { rankingsOf } from "#lib/forecasts/rankings.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { logit, sigmoid } from "#lib/stats/sigmoid.ts";
import { baselineForecasts } from "#lib/validation/forecasts/baselines.ts";
import { forecastStudy } from "#lib/validation/forecasts/study.ts";
import { Needs } from "#lib/validation/study.ts";
import { plantedSeason, settings } from "./support.ts";

const games = [2020, 2021].flatMap((season) =>
  plantedSeason(season, 300, { spread: 0.25 }).games.map(({ id, type, date, home, away, play }) => ({
    ...{ gameId: id, season, type, date, homeTeamId: home.id, awayTeamId: away.id },
    ...{ homeScore: play.home.score, awayScore: play.away.score, ending: play.ending },
  })),
);
const truth = (game) => sigmoid(0.2 + 0.25 * (game.homeTeamId - game.awayTeamId));

function record(chance, { peers = [], isBootstrap = (_) => false } = {}) {
  return forecastStudy.run({
    league: LEAGUES.nhl,
    release: { forecast: settings },
    seasons: [2020, 2021],
    games,
    directory: async () => ({ teams: [] }),
    peers: async (season) => peers.filter((table) => table.season === season),
    forecasts: async () =>
      games.map((game) => ({
        ...{ gameId: game.gameId, homeWin: chance(game), homeWinLineups: chance(game), extraTime: 0.2 },
        bootstrap: isBootstrap(game),
      })),
  });
}

test("the plain forecasts follow earlier days' results, and not their own day's", () => {
  const result = (gameId, date, home, away) => ({
    ...{ gameId, season: 2020, type: "regular", date, home, away },
    ...{ homeScore: 3, awayScore: 2, ending: "regulation" },
  });
  const said = baselineForecasts(
    [result(1, "2021-01-01", "A", "B"), result(2, "2021-01-01", "C", "D"), result(3, "2021-01-02", "A", "D")],
    LEAGUES.nhl,
  );
  const even = expect.closeTo(0.54, 9);
  expect(said.get(2)).toEqual({ constant: even, points: even, elo: even });
  const { constant, points, elo } = said.get(3);
  expect(constant).toBeCloseTo(272 / 502, 9);
  expect(logit(points) - logit(constant)).toBeCloseTo(2 * Math.log(18.5 / 17.5), 9);
  // Each winner gained 6 × 0.8 × 0.46 points.
  expect(logit(elo) - logit(constant)).toBeCloseTo((2 * 2.208 * Math.LN10) / 400, 9);
});

test("the true chances beat every plain forecast, and the record says which seasons the settings saw", async () => {
  const report = await record(truth);
  expect(report.rows).toMatchObject([
    { period: 2020, games: 900, seen: true },
    { period: 2021, games: 900, seen: false },
    { period: null, games: 1800 },
  ]);
  expect(forecastStudy.finding(report).tone).toBe("good");
});

test("coin flips lose, and every loss is named", async () => {
  const report = await record(() => 0.5);
  expect(report.rows[0].loss).toBeCloseTo(Math.LN2, 9);
  expect(forecastStudy.finding(report)).toMatchObject({
    tone: "bad",
    text: expect.stringContaining("Elo ratings in 2020-21, 2021-22 and all seasons together"),
  });
});

test("a peer is scored on the games that it shares with us, outside the bootstrap", async () => {
  const rows = games
    .slice(0, 500)
    .map((game) => ({ gameId: game.gameId, date: null, home: "", away: "", homeWin: truth(game) }));
  const peers = [
    { kind: "odds", source: "Oracle", season: 2020, rows: [...rows, { ...rows[0], gameId: 7 }] },
  ];
  const report = await record(() => 0.5, { peers, isBootstrap: ({ gameId }) => gameId < games[100].gameId });
  expect(report.peers).toMatchObject([{ source: "Oracle", games: 400, ours: expect.closeTo(Math.LN2, 9) }]);
  expect(report.peers[0].saved.high).toBeLessThan(0);
  expect(report.leftOut).toEqual([{ source: "Oracle", season: 2020, rows: 1, examples: ["game 7"] }]);
  expect(forecastStudy.finding(report).text).toContain("Oracle scored better");
  expect(await record(truth, { isBootstrap: () => true })).toBeInstanceOf(Needs);
});

test("win probability opens at the forecast, forgets it as time runs, and keeps more in playoff overtime", () => {
  const [regular, playoffs] = ["regular", "playoffs"].map((type) =>
    allowingForTeams({ type, forecast: 0.7, average: 0.5 }, settings),
  );
  expect([regular(0, 0.5), playoffs(0, 0.5)]).toEqual([expect.closeTo(0.7, 8), expect.closeTo(0.7, 8)]);
  expect(regular(1800, 0.5)).toBeLessThan(0.66);
  expect(regular(3700, 0.5)).toBeCloseTo(sigmoid(settings.scores.extraTimeEdge * logit(0.7)), 2);
  expect(playoffs(3700, 0.5)).toBeCloseTo(sigmoid(0.5 * logit(0.7)), 2);
  expect([regular(3600, 0), regular(3600, 1)]).toEqual([0, 1]);
});

test("rankings stand as of a day, and their parts add up", () => {
  const day = (date, teamId, attack, goaltending) => ({
    ...{ date, teamId, strength: attack + goaltending, sd: 0.1 },
    ...{ attack, defence: 0, specialTeams: 0, lineup: 0, goaltending },
  });
  const days = [
    ...[day("2021-01-01", 1, 0, 0), day("2021-01-01", 2, 0, 0)],
    ...[day("2021-01-05", 1, 0.1, 0), day("2021-01-05", 2, -0.1, 0)],
    ...[day("2021-01-25", 1, -0.4, 0), day("2021-01-25", 2, 0.6, -0.2)],
  ];
  expect(rankingsOf(days, "2021-01-03").map(({ rank, chance }) => [rank, chance])).toEqual([
    [1, 0.5],
    [1, 0.5],
  ]);
  const [best] = rankingsOf(days);
  expect(best).toMatchObject({ teamId: 2, rank: 1, move: 1, low: expect.closeTo(sigmoid(0.4 - 0.12816), 5) });
  expect(50 + best.attack + best.goaltending).toBeCloseTo(100 * sigmoid(0.4), 9);
});
