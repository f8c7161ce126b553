import { cross } from "d3-array";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SHOT_TYPES } from "#lib/hockey/game.ts";
import { distanceBias, meanByGame } from "#lib/validation/methods/arena-bias.ts";
import { countTeams } from "#lib/validation/methods/counting-study.ts";
import { centred, nextSeasonSlope } from "#lib/validation/methods/filter-study.ts";
import { tallyBehind, tallyTypes } from "#lib/validation/methods/shot-study.ts";
import { GRID_XS, GRID_YS, nearestSpot, surfaceValue } from "#lib/validation/methods/surface-grid.ts";
import { allocateShots } from "#lib/xg/shot-columns.ts";

function shotsOf(rows) {
  const shots = allocateShots(rows.length);
  rows.forEach((row, at) => {
    for (const [name, value] of Object.entries(row)) shots[name][at] = value;
  });
  return shots;
}

describe("arena bias", () => {
  test("a mean's error counts games, so repeating each shot within its game does not shrink it", () => {
    // Games of 10, 20 and 30 ft: a standard deviation of 10, over √3.
    const once = meanByGame([0, 1, 2], [10, 20, 30], [1, 2, 3]);
    const twice = meanByGame([0, 1, 2, 3, 4, 5], [10, 10, 20, 20, 30, 30], [1, 1, 2, 2, 3, 3]);
    for (const { value, error } of [once, twice]) {
      expect(value).toBe(20);
      expect(error).toBeCloseTo(5.7735, 4);
    }
  });

  test("bias is against all visitors' shots, and the spread comes with luck's", () => {
    // Means of 31, 35 and 39; each has a standard error of 1.
    const { biases, spread } = distanceBias(
      [
        [0, 1],
        [2, 3],
        [4, 5],
      ],
      [30, 32, 34, 36, 38, 40],
      [1, 2, 3, 4, 5, 6],
    );
    expect(biases.map(({ value }) => value)).toEqual([-4, 0, 4]);
    expect(biases[2].low).toBeCloseTo(2.04);
    expect(spread).toEqual({ observed: 4, luck: 1 });
  });
});

test("the next-season slope is weighted least squares with an intercept", () => {
  // Weighted means 1.25 and 1.75; Σw·dx·dy = 4.25 and Σw·dx² = 2.75.
  const outcomes = [
    { forecast: 0, realised: 0, information: 1 },
    { forecast: 1, realised: 1, information: 1 },
    { forecast: 2, realised: 3, information: 2 },
  ];
  expect(nextSeasonSlope(centred(outcomes)).value).toBeCloseTo(17 / 11, 12);
});

test("a shot type is judged against all shots from the same place", () => {
  const [wrist, tip] = [SHOT_TYPES.indexOf("wrist"), SHOT_TYPES.indexOf("tip")];
  const near = (shotType, goal) => ({ x: 81, y: 0, distance: 8, shotType, goal });
  const far = { x: 41, y: 0, distance: 48, shotType: wrist, goal: 0 };
  const tallies = tallyTypes(
    shotsOf([near(wrist, 1), near(tip, 1), near(tip, 0), near(tip, 0), far, far, far]),
  );
  // Tips score more often than wrist shots in all, yet under the place's rate of a half.
  expect(tallies).toMatchObject([
    { type: "wrist", shots: 4, goals: 1, xg: 0.5, feet: 152 },
    { type: "tip", shots: 3, goals: 1, xg: 1.5, feet: 24 },
  ]);
});

test("a shot from behind the net is set against its mirror image, on either wing, and counts without one", () => {
  const shots = shotsOf([
    ...[1, 0, 0, 0].map((goal) => ({ x: 85, y: 7, goal })),
    { x: 93, y: 7, goal: 0 },
    { x: 93, y: -7, goal: 1 },
    { x: 93, y: 30, goal: 1 },
    { x: 89, y: 7, goal: 1 },
  ]);
  expect(tallyBehind(shots, new Array(8).fill(0.125))).toMatchObject({
    shots: 3,
    goals: 2,
    xg: 0.375,
    mirrorGoals: 0.75,
  });
});

test("a team's table counts each shot for one side and against the other", () => {
  const games = [
    { homeAbbrev: "MIN", awayAbbrev: "BOS" },
    { homeAbbrev: "BOS", awayAbbrev: "NY" },
  ];
  const shots = {
    ...shotsOf([{ isHome: 1, goal: 1 }, { isHome: 0 }, { isHome: 1, goal: 1 }]),
    game: Int32Array.of(0, 0, 1),
  };
  expect(countTeams(games, shots, [0.5, 0.25, 0.125])).toEqual([
    { team: "MIN", gf: 1, ga: 0, xgf: 0.5, xga: 0.25 },
    { team: "BOS", gf: 1, ga: 1, xgf: 0.375, xga: 0.5 },
    { team: "NY", gf: 0, ga: 1, xgf: 0, xga: 0.125 },
  ]);
});

describe("the surface's grid", () => {
  const surface = cross(GRID_XS, GRID_YS, (x, y) => 100 * x + y);

  test("reads a spot's own value on both wings", () => {
    expect(surfaceValue(surface, { x: 70, y: 12 })).toBe(0.7012);
    expect(surfaceValue(surface, nearestSpot({ x: 70.2, y: -11.8 }))).toBe(0.7012);
  });

  test("wherever the shot is dragged, it stays on the ice and has a value", () => {
    const feet = fc.double({ min: -500, max: 500, noNaN: true });
    fc.assert(
      fc.property(feet, feet, (x, y) => {
        const spot = nearestSpot({ x, y });
        expect(surfaceValue(surface, spot)).toBeGreaterThan(0);
        expect(
          Math.hypot(Math.max(0, spot.x - 72), Math.max(0, Math.abs(spot.y) - 14.5)),
        ).toBeLessThanOrEqual(28);
      }),
      { seed: 1 },
    );
  });
});
