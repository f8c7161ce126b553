import { sum } from "d3-array";
import { expect, test } from "vitest";
import { fitForecasts, replaySeasons } from "#lib/forecasts/fit.ts";
import { forecastSeason } from "#lib/forecasts/forecaster.ts";
import { driversOf } from "#lib/forecasts/game-forecast.ts";
import { startChances } from "#lib/forecasts/goalies.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { forecastSettingsSchema } from "#lib/walk/forecast-settings.ts";
import { plantedSeason, settings, team } from "./support.ts";

const { demo, nhl } = LEAGUES;
const planted = plantedSeason(2020, 60);
const forecast = (games, before = undefined, season = 2020) =>
  forecastSeason(demo, settings, { season, games }, before);
const whole = forecast(planted.games);
const said = ({ game, ...rest }) => ({ id: game.id, ...rest });
const fixture = (id, date, home, away) => ({
  id,
  type: "regular",
  date,
  home: team(home),
  away: team(away),
  play: null,
});

test.each([12, 61, 150])("removing all but the first %d games changes none of their forecasts", (count) => {
  const cut = forecast(planted.games.slice(0, count));
  expect(cut.forecasts).toEqual(whole.forecasts.slice(0, count));
  const days = Math.floor(count / 3) + 1;
  expect(cut.days.slice(0, days)).toEqual(whole.days.slice(0, days));
});

test("flipping a game's result changes later forecasts, but neither its own nor its day's", () => {
  const games = structuredClone(planted.games);
  const { home, away } = games[90].play;
  Object.assign(games[90].play, {
    home: { ...away, skaters: home.skaters, goalies: [{ ...home.goalies[0], ga: home.score }] },
    away: { ...home, skaters: away.skaters, goalies: [{ ...away.goalies[0], ga: away.score }] },
  });
  const flipped = forecast(games).forecasts.map(said);
  expect(flipped.slice(0, 93)).toEqual(whole.forecasts.slice(0, 93).map(said));
  expect(flipped.slice(93, 99)).not.toEqual(whole.forecasts.slice(93, 99).map(said));
});

test("a fixture's forecast on the night before is the one that the played game keeps", () => {
  const eve = forecast(planted.games.map((game, at) => (at < 90 ? game : { ...game, play: null })));
  expect(eve.forecasts.slice(90, 93).map(said)).toEqual(
    whole.forecasts.slice(90, 93).map((each) => ({ ...said(each), faceoff: null })),
  );
  expect(eve.forecasts.map(({ morning }) => morning.backToBack)).toEqual(
    whole.forecasts.map(({ morning }) => morning.backToBack),
  );
  expect(eve.days.at(-1).date).toBe(planted.games[89].date);
});

test("strength finds the planted order, averages zero, and grows surer", () => {
  const [eve, last] = [whole.days[0], whole.days.at(-1)];
  expect(eve.date).toBe("2019-12-31");
  expect(new Set(eve.teams.map(({ strength }) => Math.abs(strength)))).toEqual(new Set([0]));
  const ranked = last.teams.toSorted((a, b) => b.strength - a.strength).map(({ teamId }) => teamId);
  expect(sum(ranked, (id, at) => Math.abs(id - (8 - at)))).toBeLessThanOrEqual(4);
  expect(sum(last.teams, ({ strength }) => strength)).toBeCloseTo(0, 9);
  expect(last.teams[0].sd).toBeLessThan(0.7 * eve.teams[0].sd);
});

test("a summer pulls a franchise toward average whatever its new name, and a missing season pulls it twice", () => {
  const renamed = { ...fixture(1, "2021-10-01", 1, 2), home: { ...team(8), id: 99, abbrev: "NEW" } };
  const before = whole.days.at(-1).teams.find(({ teamId }) => teamId === 8);
  for (const summers of [1, 2]) {
    const [after] = forecast([renamed], whole.state, 2020 + summers).days[0].teams;
    expect(after).toMatchObject({ abbrev: "NEW", gp: 0 });
    expect(after.attack).toBeCloseTo(before.attack * settings.learning.summerCarry ** summers, 9);
    expect(after.sd).toBeGreaterThan(before.sd);
  }
});

test("the skaters' driver is the gap in strength outside the goal and the line-up", () => {
  const { game, morning } = whole.forecasts.at(-1);
  const skaters = (side) => {
    const { strength, goaltending, lineup } = whole.days
      .at(-2)
      .teams.find(({ teamId }) => teamId === game[side].id);
    return strength - goaltending - lineup;
  };
  expect(driversOf(morning, settings).skaters).toBeCloseTo(skaters("home") - skaters("away"), 9);
});

test("playing yesterday costs, a game that never took place does not, and a bubble has no home ice", () => {
  const [played] = planted.games;
  const rest = (games) =>
    driversOf(forecast(games).forecasts.find(({ game }) => game.id === 2).morning, settings).rest;
  const first = fixture(1, "2020-01-02", 20, 21);
  const second = fixture(2, "2020-01-03", 22, 21);
  expect(rest([played, first, second])).toBe(settings.edge.backToBack);
  expect(rest([played, first, { ...played, id: 3, date: second.date }, second])).toBe(0);
  expect(rest([played, { ...first, postponed: true }, second])).toBe(0);
  const bubble = forecastSeason(nhl, settings, { season: 2019, games: [fixture(1, "2020-08-15", 1, 2)] });
  expect(bubble.forecasts[0].morning.homeIce).toBe(0);
});

test("yesterday's starter rarely goes again, and a goalie who has moved is no longer expected", () => {
  const pair = [
    { playerId: 1, share: 0.75, saves: 0 },
    { playerId: 2, share: 0.25, saves: 0 },
  ];
  expect(startChances(pair, [0, 0], false)).toEqual([0.75, 0.25]);
  expect(startChances(pair, [1, 0], true)[0]).toBeCloseTo(0.075 / 0.325, 9);
  expect(sum(startChances(pair, [0.75, 0.25], true))).toBeCloseTo(1, 9);

  const traded = structuredClone({
    ...planted.games[0],
    id: 1,
    date: "2020-04-01",
    home: team(2),
    away: team(3),
  });
  traded.play.home.goalies[0].playerId = 10;
  traded.play.away.goalies[0].playerId = 30;
  const likely = (games) =>
    forecast([...games, fixture(2, "2020-04-05", 1, 2)])
      .forecasts.at(-1)
      .goalies.home.map(({ playerId }) => playerId);
  expect(likely(planted.games)).toContain(10);
  expect(likely([...planted.games, traded])).toEqual([11]);
});

test("a fit finds a planted home advantage, and says which seasons it saw", () => {
  const seasons = [2020, 2021].map((season) => plantedSeason(season, 300, { homeIce: 0.8 }));
  const fitted = fitForecasts(demo, settings, seasons);
  expect(forecastSettingsSchema.parse(fitted.settings).fittedOn).toEqual({
    league: "demo",
    seasons: [2020, 2021],
  });
  expect(fitted.settings.edge.homeIce).toBeGreaterThan(0.45);
  expect(fitted.settings.edge.homeIce).toBeLessThan(0.85);
  expect(fitted.fittedLoss).toBeLessThan(fitted.startingLoss - 0.02);
  expect(replaySeasons(demo, fitted.settings, seasons)).toHaveLength(2);
  expect(
    fitForecasts(demo, settings, [{ season: 2020, games: [fixture(1, "2020-01-01", 1, 2)] }]),
  ).toBeNull();
});
