import { mean } from "d3-array";
import { expect, test } from "vitest";
import { simulateSeason } from "#lib/forecasts/season/simulate.ts";
import { scheduleAsOf } from "#lib/hockey/fixture.ts";
import { dateOf } from "#lib/sim/schedule.ts";
import { oddsFinding, oddsStudy } from "#lib/validation/season-odds.ts";
import { Needs } from "#lib/validation/study.ts";
import { playedSeason } from "./support.ts";

const { schedule, league, beliefs } = playedSeason("nhl", 2023);

/** The record of a forecaster who knows each team's true strength, times `sign`. */
function recordOf(sign, days = [-1, 50, 100, 150, 186], games = [], alterLastDay = () => {}) {
  const strengths = beliefs.strengths.map(({ strength }) => ({ strength: sign * strength, sd: 0 }));
  const history = days
    .map((day) => dateOf(2023, day))
    .map((date) => ({
      date,
      ...simulateSeason(scheduleAsOf(schedule, date), league, { ...beliefs, strengths, drift: 0 }),
    }));
  alterLastDay(history.at(-1));
  return oddsStudy.run({
    league,
    release: {},
    games,
    seasonOdds: async () => ({ schedule, history }),
    eachSeason: async (work) => [await work(2023)],
  });
}

test("knowing the true strengths beats coin flips, with ranges that hold", async () => {
  const record = await recordOf(1);
  const [eve] = record.overall;
  expect(record.overall.map(({ played }) => played)).toEqual([0, 0.25, 0.5, 0.75]);
  expect(eve.coinBrier).toBeCloseTo(0.25, 2);
  expect(eve.brier).toBeLessThan(eve.coinBrier);
  expect(eve.miss).toBeLessThan(eve.coinMiss - 1);
  expect(mean(record.calls, ({ made }) => made)).toBe(0.5);
  expect(Math.abs(record.held - 0.8)).toBeLessThan(0.12);
});

test("a backward forecaster is said to lose, and days that the bootstrap saw past are left out", async () => {
  const record = await recordOf(-1, undefined, [{ date: dateOf(2023, 20), bootstrap: true }]);
  expect(record.overall.map(({ played }) => played)).toEqual([0.25, 0.5, 0.75]);
  expect(oddsFinding(record)).toMatchObject({ tone: "bad", label: "Behind coin flips" });
});

test("final points count the games made up after the playoffs began", async () => {
  const { calls } = await recordOf(1, [-1, 186, 187], [], (last) => last.teams[0].pointsNow++);
  const before = await recordOf(1, [-1, 186]);
  const moved = calls.filter(({ played, final }, at) => played === 0 && final !== before.calls[at].final);
  expect(moved).toHaveLength(1);
});

test("an unfinished season has no record", async () => {
  expect(await recordOf(1, [150])).toBeInstanceOf(Needs);
});
