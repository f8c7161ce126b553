import { describe, expect, test } from "vitest";
import { EVENT_TYPES, SHOT_TYPES } from "#lib/hockey/game.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { shippedRelease } from "#lib/walk/release.ts";
import { MERGED_GAP } from "#lib/xg/merged-clock.ts";
import { countedXg, countingModel } from "#lib/xg/rivals/counting.ts";
import { gridModel } from "#lib/xg/rivals/grid.ts";
import { stateOf } from "#lib/xg/rivals/grid-multipliers.ts";
import { RIVALS } from "#lib/xg/rivals/registry.ts";
import { shooterMultipliers, shotMultiplierModel, stabilisingShots } from "#lib/xg/rivals/shot-multiplier.ts";
import { strengthTreesModel } from "#lib/xg/rivals/strength-trees.ts";
import { ZONES, zoneOf } from "#lib/xg/rivals/zones.ts";
import { allocateShots, concatShots } from "#lib/xg/shot-columns.ts";
import { simulatedGames } from "#tests/support/simulated.ts";
import { FIRST_FIT, modelledShots } from "./support.ts";

const settings = shippedRelease(LEAGUES.nhl).model;
const PLAIN = { x: 70, distance: 19, ownSkaters: 5, opposingSkaters: 5, priorGap: 12, priorX: 60, onGoal: 1 };
const train = (model, shots, context = {}) =>
  model.fit(shots, new Float64Array(shots.length), { ...FIRST_FIT, ...context });

/** Shots from [how many, goals, fields]. */
function shotsOf(...groups) {
  return concatShots(
    groups.map(([count, goals, fields]) => {
      const shots = allocateShots(count);
      for (const [name, value] of Object.entries({ ...PLAIN, ...fields })) shots[name].fill(value);
      shots.goal.fill(1, 0, goals);
      return shots;
    }),
  );
}

describe("counting", () => {
  const type = (name) => ({ shotType: SHOT_TYPES.indexOf(name) });

  test("a category needs 25 shots and 3 goals; the rest are pooled", () => {
    const shots = shotsOf([25, 3, type("wrist")], [24, 10, type("tip")], [76, 2, type("slap")]);
    const artifact = train(countingModel(["type"]), shots);
    expect(artifact.categories).toEqual([{ levels: ["wrist"], shots: 25, goals: 3, xg: 0.12 }]);
    expect(artifact.fallback).toEqual({ shots: 100, goals: 12, xg: 0.12, share: 0.8 });
  });

  test("a fallback with no goals takes the overall rate", () => {
    const artifact = train(countingModel(["type"]), shotsOf([90, 9, type("wrist")], [10, 0, type("tip")]));
    expect([...countedXg(artifact, shotsOf([1, 0, type("wrist")], [1, 0, type("bat")]))]).toEqual([
      0.1, 0.09,
    ]);
  });

  test("each zone's outline holds the points that belong to it, and no others", () => {
    const holds = (outline, x, y) =>
      outline.filter(([x1, y1], at) => {
        const [x2, y2] = outline.at(at - 1);
        return y1 > y !== y2 > y && x < x1 + ((x2 - x1) * (y - y1)) / (y2 - y1);
      }).length % 2;
    const random = seededRandom(1);
    for (let point = 0; point < 3000; point++) {
      const [x, y] = [random() * 100, random() * 85 - 42.5];
      expect(ZONES.filter(({ outline }) => holds(outline, x, y)).map(({ id }) => id)).toEqual([zoneOf(x, y)]);
    }
    expect([zoneOf(79, 13), zoneOf(79, 13.1), zoneOf(53, -23)]).toEqual([
      "plate",
      "left-wing",
      "right-point",
    ]);
  });
});

describe("the grid", () => {
  const rebound = { priorGap: MERGED_GAP, priorType: EVENT_TYPES.indexOf("shot"), priorSameSide: 1 };
  const rush = { priorGap: MERGED_GAP, priorType: EVENT_TYPES.indexOf("takeaway"), priorX: 0 };

  test("untangles multipliers that go together", () => {
    // Rebounds double the rate and are mostly backhands, which halve it.
    const backhand = { shotType: SHOT_TYPES.indexOf("backhand") };
    const shots = shotsOf(
      [20000, 2000, {}],
      [4000, 200, backhand],
      [2000, 400, rebound],
      [8000, 800, { ...rebound, ...backhand }],
      [4000, 600, rush],
    );
    const artifact = train(gridModel, shots);
    const found = artifact.states["5v5"];
    expect(found.rebound).toBeCloseTo(2, 1);
    expect(found.rush).toBeCloseTo(1.5, 1);
    expect(found.shotType[backhand.shotType] / found.shotType[0]).toBeCloseTo(0.5, 1);
    expect(sigmoid(gridModel.score(artifact, shotsOf([1, 0, rebound]))[0])).toBeCloseTo(0.2, 2);
  });

  test("marks down an arena that records shots too close", () => {
    const games = [1, 2, 3].flatMap((homeTeamId) =>
      [1, 2, 3]
        .filter((awayTeamId) => awayTeamId !== homeTeamId)
        .flatMap((awayTeamId) => {
          const game = { homeTeamId, awayTeamId, gameId: homeTeamId * 10 + awayTeamId };
          const near = homeTeamId === 1 ? 7000 : 5000;
          return [
            [near, near / 5, { ...game, x: 80 }],
            [10000 - near, (10000 - near) / 20, { ...game, x: 40 }],
          ];
        }),
    );
    const { rinks } = train(gridModel, shotsOf(...games));
    expect(rinks[1] / rinks[2]).toBeCloseTo(0.125 / 0.155, 2);
    expect(rinks[3] / rinks[2]).toBeCloseTo(1, 2);
  });

  test("has six strength states", () => {
    const pairs = ["55", "44", "33", "54", "65", "53", "43", "45"];
    const states = pairs.map(([own, opposing]) =>
      stateOf(shotsOf([1, 0, { ownSkaters: own, opposingSkaters: opposing }]), 0),
    );
    expect(states).toEqual(["5v5", "4v4", "3v3", "PPv4", "PPv4", "PPv3", "PPv3", "SH"]);
  });
});

describe("the shot multiplier", () => {
  const shots = shotsOf(
    [100, 90, { shooterId: 1, season: 2015 }],
    [100, 20, { shooterId: 1, season: 2016 }],
    [300, 20, { shooterId: 2, season: 2018 }],
    [100, 4, { shooterId: 3, season: 2018, shooterIsDefence: 1 }],
    [50, 40, { shooterId: 1, season: 2018, opposingSkaters: 4 }],
    [50, 0, { shooterId: 1, season: 2018, onGoal: 0 }],
    [100, 90, { shooterId: 2, season: 2020 }],
  );

  test("regresses 5v5 shooting in the two earlier seasons toward the position's", () => {
    const { seasons, byShooter } = shooterMultipliers(shots, 2020);
    expect(seasons).toEqual([2016, 2018]);
    expect(byShooter[1]).toBeCloseTo((20 + 37.5) / 475 / 0.1, 12);
    expect(byShooter[2]).toBeCloseTo((20 + 37.5) / 675 / 0.1, 12);
    expect(byShooter[3]).toBeCloseTo(1, 12);
  });

  test("multiplies the probability", () => {
    const model = shotMultiplierModel(settings);
    const artifact = train(model, shots);
    const [known, unknown] = model
      .score(artifact, shotsOf([1, 0, { shooterId: 1 }], [1, 0, { shooterId: 9 }]))
      .map(sigmoid);
    expect(known / unknown).toBeCloseTo(artifact.multipliers.byShooter[1], 10);
  });

  test("K-R 21 recovers a planted spread of skill", () => {
    const random = seededRandom(1);
    const records = Array.from({ length: 3000 }, (_, shooter) =>
      Array.from({ length: 300 }, () => +(random() < (shooter % 2 ? 0.08 : 0.12))),
    );
    const planted = (0.1 * 0.9) / 0.02 ** 2 - 1;
    expect(Math.abs(stabilisingShots(records) / planted - 1)).toBeLessThan(0.12);
  });
});

describe("on simulated games", () => {
  const shots = modelledShots(simulatedGames({ games: 40, seed: 1 }).games);

  test("ids are unique, and one rival is marked as leaking", () => {
    expect(new Set(RIVALS.map(({ id }) => id)).size).toBe(RIVALS.length);
    expect(RIVALS.filter(({ leaks }) => leaks).map(({ id }) => id)).toEqual(["trees-exact-clock"]);
  });

  describe.each(RIVALS)("$id", (rival) => {
    const model = rival.create(settings);

    test("survives JSON, and reads neither the result nor, unless it leaks, the exact clock", () => {
      const artifact = train(model, shots);
      const logits = model.score(artifact, shots);
      const blind = { ...shots, goal: shots.goal.map(() => 0), onGoal: shots.onGoal.map(() => 0) };
      expect(model.score(JSON.parse(JSON.stringify(artifact)), blind)).toEqual(logits);
      const shifted = model.score(artifact, { ...shots, exactGap: shots.exactGap.map(() => 1) });
      expect(shifted.some((value, row) => value !== logits[row])).toBe(rival.leaks === true);
    });

    test("leaves the environment out of its logits", () => {
      const artifact = model.fit(shots, new Float64Array(shots.length).fill(0.5), FIRST_FIT);
      const expected = model.score(artifact, shots).reduce((sum, value) => sum + sigmoid(value + 0.5), 0);
      expect(Math.abs(expected / shots.goal.reduce((a, b) => a + b) - 1)).toBeLessThan(0.1);
    });

    test("gives every shot a value after a fit on almost nothing", () => {
      for (const few of [allocateShots(0), shotsOf([3, 0, {}])]) {
        expect(model.score(train(model, few), shots).every(Number.isFinite)).toBe(true);
      }
    });
  });

  test("the trees keep their season forests between season starts", () => {
    const model = strengthTreesModel("merged");
    const previous = train(model, shots);
    const { even } = train(model, shots, { previous, seasonStart: false }).strengths;
    expect(even.season).toBe(previous.strengths.even.season);
    expect(even.recent.trees.length).toBeGreaterThan(0);
    expect(train(model, shots, { previous, seasonStart: true }).strengths.even.recent).toBeNull();
  });
});
