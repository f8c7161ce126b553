import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { angleToNet, distanceToNet } from "#lib/hockey/rink.ts";
import { MAP_KNOTS, MAP_REACH, mapDistance, mapPoint, matchQuantiles } from "#lib/xg/rink-map.ts";
import { mapDay, startArenas } from "#lib/xg/rink-map-arenas.ts";

const evenly = (from, to) =>
  Array.from({ length: MAP_REACH }, (_, feet) => (feet >= from && feet < to ? 10 : 0));

describe("a map", () => {
  it("undoes a stretch, quantile for quantile", () => {
    const map = matchQuantiles(evenly(0, 60), evenly(0, 48));
    expect(mapDistance(map, 10)).toBeCloseTo(8, 12);
    expect(mapDistance(map, 32.5)).toBeCloseTo(26, 12);
    expect(mapDistance(map, 120)).toBe(120);
  });

  it("never turns the order of two distances", () => {
    const counts = fc.array(fc.nat(5), { minLength: MAP_REACH, maxLength: MAP_REACH });
    const property = fc.property(counts, counts, (arena, others) => {
      const map = matchQuantiles(
        arena,
        others.map((count, feet) => count + arena[feet]),
      );
      const mapped = MAP_KNOTS.map((knot) => mapDistance(map, knot));
      expect(mapped).toEqual(mapped.toSorted((a, b) => a - b));
    });
    fc.assert(property, { seed: 1 });
  });

  it("slides a point toward or from the nearer net, keeps its angle, and keeps it on the ice", () => {
    const map = MAP_KNOTS.map((knot) => (knot === 0 || knot === MAP_REACH ? 0 : 5));
    const [x, y] = mapPoint(map, 73, 12);
    expect(distanceToNet(x, y)).toBeCloseTo(25, 12);
    expect(angleToNet(x, y)).toBeCloseTo(angleToNet(73, 12), 12);
    expect(mapPoint(map, -73, -12)).toEqual([-x, -y]);
    expect(mapPoint(map, 99, 0)).toEqual([100, 0]);
    expect(mapPoint(map, 89, 0)).toEqual([89, 0]);
    expect(mapPoint(map, 0, 20)).toEqual([0, 20]);
  });
});

describe("an arena", () => {
  const settings = { enabled: true, priorShots: 120, carryOver: 0.5 };
  const LONG = 1;
  const SHORT = 2;

  /** 40 shots a side. The visitors' are recorded from 24 to 63 ft at LONG's, and from 16 to 55 ft at SHORT's. */
  function gameAt(teamId, overrides = {}) {
    const shot = (side, feet) => ({
      type: "shot",
      side,
      x: (side === "home" ? 1 : -1) * (89 - feet),
      y: 0,
      goalieId: 30,
    });
    const events = Array.from({ length: 40 }, (_, index) => [
      shot("away", index + (teamId === LONG ? 24 : 16)),
      shot("home", 5 * teamId),
    ]).flat();
    return {
      season: 2018,
      date: "2019-01-01",
      venue: `Arena ${teamId}`,
      home: { id: teamId },
      events,
      ...overrides,
    };
  }

  function afterThreeDays() {
    const arenas = startArenas();
    for (let day = 0; day < 3; day++) mapDay(arenas, LEAGUES.nhl, settings, [gameAt(LONG), gameAt(SHORT)]);
    return arenas;
  }

  /** What the map adds at 40 ft to a game at LONG's, or null with no map. */
  function shiftOf(arenas, overrides = {}, league = LEAGUES.nhl) {
    const [map] = mapDay(arenas, league, settings, [gameAt(LONG, overrides)]);
    return map && mapDistance(map, 40) - 40;
  }

  it("is mapped from its visitors' earlier shots, shrunk by their number", () => {
    // 4 ft longer than the league, on 120 shots against a prior of 120. The day's own shots play no part.
    expect(shiftOf(afterThreeDays())).toBeCloseTo(-2, 12);
    expect(shiftOf(afterThreeDays(), { events: [] })).toBeCloseTo(-2, 12);
    expect(shiftOf(startArenas())).toBeNull();
  });

  it("is read by all of a day's games as it stood that morning", () => {
    const [, second] = mapDay(afterThreeDays(), LEAGUES.nhl, settings, [gameAt(SHORT), gameAt(LONG)]);
    expect(mapDistance(second, 40)).toBeCloseTo(38, 12);
  });

  it("opens a season on its last map, faded for every summer between", () => {
    expect(shiftOf(afterThreeDays(), { season: 2019 })).toBeCloseTo(-1, 12);
    expect(shiftOf(afterThreeDays(), { season: 2021 })).toBeCloseTo(-0.25, 12);
  });

  it("neither maps nor learns from a neutral site or a bubble", () => {
    const arenas = afterThreeDays();
    for (let game = 0; game < 2; game++) expect(shiftOf(arenas, { venue: "Globe" })).toBeNull();
    for (let game = 0; game < 5; game++) expect(shiftOf(arenas, { date: "2020-08-11" })).toBeNull();
    expect(shiftOf(arenas)).toBeCloseTo(-2, 12);
  });

  it("keeps its map under a sponsor's new name, once that is the usual one", () => {
    const arenas = afterThreeDays();
    const shifts = [1, 2, 3, 4].map(() => shiftOf(arenas, { venue: "Renamed", events: [] }));
    expect(shifts).toEqual([null, null, null, expect.closeTo(-2, 12)]);
  });

  it("has no map after the league's last mapped season, or in a league with none", () => {
    expect(shiftOf(afterThreeDays(), { season: 2022 })).toBeNull();
    expect(shiftOf(afterThreeDays(), {}, LEAGUES.pwhl)).toBeNull();
  });
});
