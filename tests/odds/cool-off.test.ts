import { expect, test } from "vitest";
import { forecastSaves, pointsPace } from "#lib/forecasts/season/cool-off.ts";

test("a pace is scaled to the games of a whole season", () => {
  const team = { gp: 20, gamesLeft: 60, pointsNow: 30, points: 96 };
  expect(pointsPace(team, 80)).toEqual({ soFar: 120, rest: 88, since: null });
  expect(pointsPace(team, 80, { gp: 40, pointsNow: 50 }).since).toBe(80);
  expect(pointsPace(team, 82).soFar).toBe(123);
});

test("a goalie's forecast follows talent and half the workload, and not the goals so far", () => {
  const goalie = (fields) => ({ shots: 1000, goals: 100, expected: 100, talent: 0, ...fields });
  const rest = (...goalies) => forecastSaves(goalies.map(goalie)).map((one) => one.rest);
  const near = (...values) => values.map((value) => expect.closeTo(value, 9));
  expect(rest({ goals: 60 }, { goals: 140 })).toEqual(near(0.9, 0.9));
  expect(rest({ expected: 80 }, { expected: 120 })).toEqual(near(0.91, 0.89));
  expect(rest({ talent: Math.log(1.5) }, {})).toEqual(near(0.92, 0.88));
  expect(rest({}, { shots: 100, goals: 10, expected: 10 })).toEqual(near(0.9));
});
