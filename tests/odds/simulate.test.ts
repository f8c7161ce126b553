import { range, sum } from "d3-array";
import { describe, expect, test } from "vitest";
import { daysToSimulate } from "#lib/forecasts/season/days.ts";
import { formatSimulated, formatStageChance } from "#lib/forecasts/season/odds.ts";
import { simulateSeason } from "#lib/forecasts/season/simulate.ts";
import { scheduleAsOf } from "#lib/hockey/fixture.ts";
import { standingsOf } from "#lib/hockey/standings/table.ts";
import { dateOf } from "#lib/sim/schedule.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { forecastSettingsOf } from "#lib/walk/forecast-settings.ts";
import { playedSeason, resultOf } from "./support.ts";

const oddsOn = ({ schedule, league, beliefs }, day = 999, changes = {}) =>
  simulateSeason(scheduleAsOf(schedule, dateOf(schedule.season, day)), league, { ...beliefs, ...changes });
const oddsOf = (odds, id) => odds.teams.find(({ teamId }) => teamId === id);
const equalTeams = ({ schedule }, sd = 0) => ({
  strengths: schedule.teams.map(() => ({ strength: 0, sd })),
  drift: 0,
  homeIce: 0,
});

/** Adds playoff games, each `[home id, away id, whether the home side won]`; without the last, unplayed. */
function withPlayoffs(season, lines) {
  const { schedule } = season;
  const added = lines.map(([home, away, homeWon], at) => ({
    ...schedule.games[0],
    id: 30_000 + schedule.games.length + at,
    type: "playoffs",
    date: dateOf(schedule.season, 190),
    home: schedule.teams[home],
    away: schedule.teams[away],
    result: homeWon === undefined ? null : resultOf(homeWon),
  }));
  return { ...season, schedule: { ...schedule, games: [...schedule.games, ...added] } };
}

describe.each([
  ["nhl", 2023, 16],
  ["nhl", 2020, 16],
  ["pwhl", 2024, 4],
  ["demo", 2022, 8],
])("%s %i", (league, year, places) => {
  const season = playedSeason(league, year);

  test.each([-1, 90, 999])("on day %i, the chances of each stage add up to its places", (day) => {
    const { teams } = oddsOn(season, day);
    for (const stage of range(Math.log2(places) + 1))
      expect(sum(teams, ({ stages }) => stages[stage])).toBeCloseTo(places >> stage, 9);
    for (const { stages, pointsLow, points, pointsHigh, pointsNow } of teams) {
      expect(stages).toEqual(stages.toSorted((a, b) => b - a));
      const rising = [pointsNow, pointsLow, points, pointsHigh];
      expect(rising).toEqual(rising.toSorted((a, b) => a - b));
    }
  });

  test("what is called certain comes true, and the last day is the standings", () => {
    const table = standingsOf(season.schedule, season.league);
    let certain = 0;
    for (const day of [160, 178, 999]) {
      const odds = oddsOn(season, day);
      for (const { team, playoffPlace, points } of table) {
        const own = oddsOf(odds, team.id);
        if (day === 999)
          expect([own.assured === 1, own.out, own.points]).toEqual([!!playoffPlace, !playoffPlace, points]);
        else if (own.assured || own.out) certain++;
        if (own.assured) expect([own.stages[0], !!playoffPlace]).toEqual([1, true]);
        if (own.out) expect([own.stages[0], playoffPlace]).toEqual([0, null]);
      }
    }
    expect(certain).toBeGreaterThan(0);
  });

  test("the bracket can be played to a champion", () => {
    let played = season;
    for (const round of range(Math.log2(places))) {
      const series = oddsOn(played).series.filter((one) => one.round === round);
      const wins = league === "pwhl" ? 3 : 4;
      played = withPlayoffs(
        played,
        series.flatMap(({ highId, lowId }) => range(wins).map(() => [highId, lowId, false])),
      );
    }
    const { teams, series } = oddsOn(played);
    expect(series.every(({ isSet, chance }) => isSet && chance === 0)).toBe(true);
    const words = teams.map((team) => [team.teamId, formatStageChance(team, team.stages.length - 1)]);
    expect(words.filter(([, word]) => word !== "Out")).toEqual([[series.at(-1).lowId, "Won"]]);
  });
});

describe("the regular season", () => {
  const season = playedSeason("nhl", 2023);
  const width = ({ teams }) => sum(teams, (team) => team.pointsHigh - team.pointsLow) / teams.length;

  test("equal teams get the points and the spread that coins would", () => {
    const odds = oddsOn(season, -1, equalTeams(season));
    for (const { points, stages } of odds.teams) {
      expect(Math.abs(points - 82 * 1.11)).toBeLessThan(0.4);
      expect(Math.abs(stages[0] - 0.5)).toBeLessThan(0.03);
    }
    // A game's points have a variance of 2 + 0.11 - 1.11².
    expect(width(odds)).toBeCloseTo(2 * 1.2816 * Math.sqrt(82 * (2.11 - 1.11 ** 2)), 0);
  });

  test("uncertainty widens the ranges, and so does drift", () => {
    const known = width(oddsOn(season, -1, equalTeams(season)));
    expect(width(oddsOn(season, -1, equalTeams(season, 0.2)))).toBeGreaterThan(known + 4);
    expect(width(oddsOn(season, -1, { ...equalTeams(season), drift: 0.04 }))).toBeGreaterThan(known + 4);
  });

  test("a game is won as often as its forecast says", () => {
    const last = season.schedule.games.at(-1);
    const schedule = { ...season.schedule, games: season.schedule.games.with(-1, { ...last, result: null }) };
    const beliefs = { ...equalTeams(season, 0.3), extraTime: 0, edges: new Map([[last.id, 0.8]]) };
    const { points, pointsNow } = oddsOf(oddsOn({ ...season, schedule }, 999, beliefs), last.home.id);
    expect(Math.abs((points - pointsNow) / 2 - sigmoid(0.8))).toBeLessThan(0.015);
  });

  test("one result hardly moves the other conference", () => {
    const before = scheduleAsOf(season.schedule, dateOf(2023, 90));
    const east = before.format.divisions.slice(0, 2).flatMap(({ teams }) => teams);
    const at = before.games.findIndex(
      ({ result, home, away }) => !result && east.includes(home.abbrev) && east.includes(away.abbrev),
    );
    const after = { ...before, games: before.games.with(at, season.schedule.games[at]) };
    const [was, is] = [before, after].map((schedule) => oddsOn({ ...season, schedule }));
    for (const { teamId, stages } of is.teams.filter(({ abbrev }) => !east.includes(abbrev)))
      expect(Math.abs(stages[0] - oddsOf(was, teamId).stages[0])).toBeLessThan(0.002);
  });

  test("each team's next game has stakes on either side of its chance", () => {
    const odds = oddsOn(season, 90);
    const covered = new Set();
    for (const stakes of odds.stakes) {
      const game = season.schedule.games.find(({ id }) => id === stakes.gameId);
      for (const side of ["home", "away"]) {
        const [chance] = oddsOf(odds, game[side].id).stages;
        covered.add(game[side].id);
        if (chance < 0.2 || chance > 0.8) continue;
        expect(stakes[side].ifWin).toBeGreaterThan(chance + 0.01);
        expect(stakes[side].ifLoss).toBeLessThan(chance - 0.01);
      }
    }
    expect(covered.size).toBe(32);
  });

  test("a missing schedule is not taken for a finished season", () => {
    const games = season.schedule.games.filter(({ date }) => date <= dateOf(2023, 90));
    const [whole, cut] = [oddsOn(season, 90), oddsOn({ ...season, schedule: { ...season.schedule, games } })];
    expect([whole.unscheduled, cut.unscheduled]).toEqual([0, 2 * (1312 - games.length)]);
    for (const { teamId, gp, gamesLeft, points, assured, out } of cut.teams) {
      expect([gp + gamesLeft, assured, out]).toEqual([82, 0, false]);
      expect(Math.abs(points - oddsOf(whole, teamId).points)).toBeLessThan(3);
    }
  });

  test("with no format there are points alone", () => {
    const odds = oddsOn({ ...season, schedule: { ...season.schedule, format: null } }, 90);
    expect([odds.series, odds.stakes, odds.teams.flatMap(({ stages }) => stages)]).toEqual([[], [], []]);
    expect(odds.teams.map(({ points }) => points)).toEqual(
      oddsOn(season, 90).teams.map(({ points }) => points),
    );
  });
});

describe("the playoffs", () => {
  const season = playedSeason("nhl", 2023);
  const [{ highId, lowId }, other] = oddsOn(season).series;

  test("a series in progress has the binomial's odds", () => {
    const played = withPlayoffs(season, [
      [highId, lowId, true],
      [highId, lowId, true],
      [lowId, highId],
    ]);
    const odds = oddsOn(played, 999, equalTeams(season));
    expect(odds.series[0]).toMatchObject({
      highWins: 2,
      lowWins: 0,
      isSet: true,
      chance: expect.closeTo(13 / 16, 1.5),
    });
    expect(oddsOf(odds, highId).stages[1]).toBe(odds.series[0].chance);
    const { home, away } = odds.stakes[0];
    expect([home.ifWin, home.ifLoss, away.ifWin]).toEqual(
      [5 / 16, 1 / 16, 15 / 16].map((chance) => expect.closeTo(chance, 1.4)),
    );
    expect(odds.series.filter(({ isSet }) => isSet)).toHaveLength(8);
  });

  test("games that fit no series leave points alone", () => {
    expect(
      oddsOn(
        withPlayoffs(season, [
          [highId, other.highId, true],
          [lowId, other.lowId, true],
        ]),
      ).series,
    ).toEqual([]);
  });

  test("the top seed's opponent is open until it picks", () => {
    const pwhl = playedSeason("pwhl", 2024);
    const [first, second, third, fourth] = standingsOf(pwhl.schedule, pwhl.league).map(({ team }) => team.id);
    expect(oddsOn(pwhl).series[0]).toMatchObject({ highId: first, lowId: fourth, isSet: false });
    expect(oddsOn(withPlayoffs(pwhl, [[first, third]])).series.slice(0, 2)).toMatchObject([
      { highId: first, lowId: third, isSet: true },
      { highId: second, lowId: fourth, isSet: true },
    ]);
  });
});

test("a day's hash holds while later games are played, and not once its own past or the schedule changes", () => {
  const { schedule, league, beliefs } = playedSeason("pwhl", 2024);
  const strengths = [-1, 50, 100].flatMap((day) =>
    schedule.teams.map(({ id }) => ({
      ...beliefs.strengths[id],
      teamId: id,
      date: dateOf(2024, day),
      leagueGoals: 5,
    })),
  );
  const forecasts = { strengths, games: [], settings: forecastSettingsOf({}) };
  const hashes = (given) => Array.from(daysToSimulate(given, league, forecasts), ({ inputs }) => inputs);
  const held = (given) => hashes(given).map((hash, day) => hash === hashes(schedule)[day]);
  const changed = (at, fields) => ({
    ...schedule,
    games: schedule.games.with(at, { ...schedule.games.at(at), ...fields }),
  });
  expect(held(scheduleAsOf(schedule, dateOf(2024, 50)))).toEqual([true, true, false]);
  expect(held(withPlayoffs({ schedule }, [[0, 1, true]]).schedule)).toEqual([true, true, true]);
  expect(held(changed(0, { result: resultOf(true, "shootout") }))).toEqual([true, false, false]);
  expect(held(changed(-1, { date: dateOf(2024, 187) }))).toEqual([false, false, false]);
});

test("the regular season's last night knows nothing of the top seed's pick, and the next day does", () => {
  const pwhl = playedSeason("pwhl", 2024);
  const { schedule, league, beliefs } = pwhl;
  const [first, , third, fourth] = standingsOf(schedule, league).map(({ team }) => team.id);
  const picked = withPlayoffs(pwhl, [[first, third]]).schedule;
  const { date } = schedule.games.at(-1);
  const strengths = beliefs.strengths.map((own, teamId) => ({ ...own, teamId, date, leagueGoals: 5 }));
  const daysOf = (given) =>
    Array.from(
      daysToSimulate(given, league, { strengths, games: [], settings: forecastSettingsOf({}) }),
      ({ simulate, ...day }) => ({ ...day, ...simulate() }),
    );
  const [lastNight, nextDay] = daysOf(picked);
  expect(daysOf(schedule)).toEqual([lastNight]);
  expect(nextDay.series[0]).toMatchObject({ highId: first, lowId: third, isSet: true });
  expect(nextDay.stakes).toHaveLength(1);
  const opponentOn = (day) => standingsOf(scheduleAsOf(picked, day), league)[0].playoffPlace.opponent.id;
  expect([opponentOn(date), opponentOn(nextDay.date)]).toEqual([fourth, third]);
});

test("only arithmetic is worded as certain", () => {
  const words = (chance, fields = {}) =>
    formatStageChance({ stages: [chance, 0], assured: 0, out: false, ...fields });
  expect([1, 0.994, 0.5, 0.006, 0].map(formatSimulated)).toEqual([">99%", ">99%", "50%", "<1%", "<1%"]);
  expect([words(1), words(0)]).toEqual([">99%", "<1%"]);
  expect([words(1, { assured: 1 }), words(0, { out: true })]).toEqual(["Clinched", "Out"]);
});
