import { expect, test } from "vitest";
import { forecastSeason } from "#lib/forecasts/forecaster.ts";
import { driversOf } from "#lib/forecasts/game-forecast.ts";
import { learnLineup, lineupGain, newSkaterBook } from "#lib/forecasts/lineups.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { lineupOf, plantedSeason, settings, team } from "./support.ts";

const projections = [1, 2, 3, 4, 5, 6, 7, 8].flatMap(lineupOf).map((skater) => ({ ...skater, scoring: 1 }));
const forecast = (season, games, before = undefined) =>
  forecastSeason(LEAGUES.demo, settings, { season, games, projections }, before);
const planted = plantedSeason(2020, 200);
const { state } = forecast(2020, planted.games);

function game(date, home, away, skaters = lineupOf(home)) {
  const { play, ...rest } = structuredClone(planted.games[0]);
  Object.assign(play.home, { skaters });
  Object.assign(play.away, { skaters: lineupOf(away) });
  return { ...rest, date, home: team(home), away: team(away), play };
}

const withoutStar = (id) => [...lineupOf(id).slice(1), { playerId: 9999, minutes: 8, shots: 0 }];

test("a star's absence counts at the faceoff, and in the morning only once a game has shown it", () => {
  const nights = (skaters) =>
    forecast(2020, [
      ...planted.games,
      game("2020-12-01", 1, 2, skaters),
      game("2020-12-03", 1, 2, skaters),
    ]).forecasts.slice(-2);
  const [whole, short] = [nights(lineupOf(1)), nights(withoutStar(1))];
  expect(short[0].morning).toEqual(whole[0].morning);
  // A newcomer is taken for a 13-minute skater.
  expect(short[0].faceoff.lineup - whole[0].faceoff.lineup).toBeCloseTo(13 - 25, 9);
  expect(driversOf(short[0].faceoff, settings).lineups).toBeLessThan(-0.05);
  expect(short[1].morning.lineup).toBeLessThan(whole[1].morning.lineup - 5);
});

test("how long the skaters then played is not known at the faceoff", () => {
  const faceoff = (skaters) =>
    forecast(2021, [game("2021-10-01", 1, 2, skaters)], state).forecasts[0].faceoff;
  expect(faceoff(lineupOf(1).map((skater) => ({ ...skater, minutes: 1, shots: 9 })))).toEqual(
    faceoff(lineupOf(1)),
  );
});

test("a summer's trade moves both teams' strength once the skater has dressed for the new one", () => {
  const signed = [lineupOf(3)[0], ...lineupOf(1).slice(0, -1)];
  const opening = (skaters) =>
    forecast(2021, [game("2021-10-01", 1, 2, skaters), { ...game("2021-10-05", 3, 4), play: null }], state)
      .days;
  const [usual, traded] = [opening(lineupOf(1)), opening(signed)];
  expect(traded[0]).toEqual(usual[0]);
  const change = (id) => {
    const [before, after] = [usual, traded].map((days) => days[1].teams.find(({ teamId }) => teamId === id));
    return after.strength - before.strength;
  };
  expect(change(1)).toBeGreaterThan(10 * settings.edge.lineup);
  expect(change(3)).toBeLessThan(-5 * settings.edge.lineup);
});

test("a season opens on its own projections of last season's regulars", () => {
  const faded = projections.map((one) => (one.playerId === 100 ? { ...one, minutes: 15 } : one));
  const opening = (projections) =>
    forecastSeason(
      LEAGUES.demo,
      settings,
      { season: 2021, games: [game("2021-10-01", 1, 2)], projections },
      state,
    ).days[0].teams[0];
  expect(opening(faded).lineup).toBeLessThan(opening(projections).lineup);
});

test("without shifts scoring and shots stand in for ice time, but never overrule it", () => {
  const book = newSkaterBook([
    { playerId: 1, minutes: null, scoring: 2 },
    { playerId: 2, minutes: 20, scoring: 1 },
  ]);
  const roster = [];
  const outings = [1, 2].map((playerId) => ({ playerId, minutes: null, shots: 3 }));
  expect(lineupGain(book, roster, outings)).toBeCloseTo(0.25 * 16.6 + 3.4, 9);
  learnLineup(book, roster, [], outings, 0.1);
  expect(book.skaters[1].minutes).toBeCloseTo(16.6 * (1 + (0.25 * 5) / 6), 9);
  expect(book.skaters[2].minutes).toBe(20);
});
