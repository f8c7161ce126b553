import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EVENT_TYPES } from "#lib/hockey/game.ts";
import { FEATURE_HEADER, featureRows } from "#lib/xg/feature-rows.ts";
import { buildShots } from "#lib/xg/features.ts";
import { MERGED_GAP, mergedGap } from "#lib/xg/merged-clock.ts";
import { FEATURE_COLUMNS, SHOT_KINDS } from "#lib/xg/shots.ts";

const ROSTER = [
  { playerId: 1, position: "C", hand: "L" },
  { playerId: 2, position: "D", hand: "R" },
  { playerId: 30, position: "G", hand: "L" },
];

const event = (type, second, side, x = null, y = null, rest = {}) => ({
  ...{ homeSkaters: 5, awaySkaters: 5, homeGoalieIn: true, awayGoalieIn: true },
  ...{ period: 1, playerId: 1, goalieId: 30, shotType: "wrist", penaltyShot: false, reason: null },
  ...{ type, second, side, x, y, ...rest },
});

const TEAMS = { home: { id: 1 }, away: { id: 2 } };
const shotsOf = (events, locate = undefined) =>
  buildShots(
    { id: 7, season: 2022, type: "regular", date: "2022-11-01", ...TEAMS, roster: ROSTER, events },
    locate,
  );

function lastShot(events, locate = undefined) {
  const shots = shotsOf(events, locate);
  return Object.fromEntries(FEATURE_COLUMNS.map((name) => [name, shots[name].at(-1)]));
}

const BUILD_UP = [
  event("stoppage", 100, null, null, null, { reason: "icing" }),
  event("faceoff", 100, "away", -69, 22),
  event("shot", 110, "away", -59, 30, { playerId: 2, shotType: "slap" }),
];

describe("a shot's features", () => {
  test("of a rebound, worked by hand", () => {
    const rebound = lastShot([...BUILD_UP, event("goal", 112, "away", -81, -6)]);
    expect(rebound).toMatchObject({
      ...{ x: 81, y: 6, distance: 10, isHome: 0, lead: 0, offWing: -6, gloveSide: -6 },
      ...{ priorType: EVENT_TYPES.indexOf("shot"), priorSameSide: 1, priorByShooter: 0, priorLateral: 36 },
      ...{ priorGap: MERGED_GAP, attemptGap: MERGED_GAP, attemptShotType: 2, attemptsInPlay: 1 },
      ...{ faceoffX: 69, faceoffWon: 1, faceoffGap: 12, zoneTime: 12, afterIcing: 1, counterGap: Number.NaN },
    });
    expect(rebound.attemptTurn).toBeCloseTo(Math.atan2(6, 8) + Math.PI / 4, 6);
  });

  test("put a shot from behind the goal line past a right angle", () => {
    expect(lastShot([event("shot", 9, "home", 94, 5)]).angle).toBeCloseTo((3 * Math.PI) / 4, 6);
  });

  test("count earlier goals in the lead, and forget the play at a faceoff or a period's end", () => {
    const before = [...BUILD_UP, event("goal", 112, "away", -81, -6)];
    const afterFaceoff = lastShot([
      ...before,
      event("faceoff", 112, "home", 0, 0),
      event("miss", 115, "away", -30, 0),
    ]);
    expect(afterFaceoff).toMatchObject({
      lead: 1,
      attemptsInPlay: 0,
      afterIcing: 0,
      earlierType: Number.NaN,
    });
    const nextPeriod = lastShot([...before, event("miss", 1201, "home", 30, 0, { period: 2 })]);
    expect(nextPeriod).toMatchObject({ lead: -1, priorType: Number.NaN });
  });

  test("time a power play from its first event, and remember it once it is over", () => {
    const advantage = { awaySkaters: 4 };
    const start = [event("faceoff", 0, "home", 0, 0), event("faceoff", 60, "home", 69, 22, advantage)];
    expect(lastShot([...start, event("shot", 100, "home", 60, 0, advantage)]).strengthGap).toBe(40);
    const after = lastShot([...start, event("shot", 185, "away", -80, 0)]);
    expect(after).toMatchObject({ strengthGap: MERGED_GAP, formerEdge: -1 });
  });

  test("read every event through the rink map", () => {
    const mapped = lastShot([...BUILD_UP, event("shot", 120, "away", -80, 0)], (x, y) => [x + 1, y]);
    expect(mapped).toMatchObject({ x: 79, priorX: 58, faceoffX: 68 });
  });

  test("are the same whatever the result, the whistle listed before it, and the events after", () => {
    const save = lastShot([...BUILD_UP, event("shot", 120, "away", -80, 3)]);
    const whistles = [event("stoppage", 120, null), event("penalty", 120, "home", -70, 0)];
    const scored = [event("goal", 120, "away", -80, 3), event("faceoff", 120, "home", 0, 0)];
    expect(lastShot([...BUILD_UP, ...whistles, ...scored])).toEqual(save);
    expect(lastShot([...BUILD_UP, event("miss", 120, "away", -80, 3)])).toEqual(save);
  });

  test("do not change as its stamp moves within 4 s of the previous event", () => {
    const seconds = fc.array(fc.integer({ min: 0, max: 1195 }), { minLength: 4, maxLength: 4 });
    const property = fc.property(seconds, fc.integer({ min: -2, max: 4 }), (unsorted, gap) => {
      const [faceoff, theirs, ours, hit] = unsorted.toSorted((a, b) => a - b);
      const play = [
        event("faceoff", faceoff, "home", 0, 0),
        event("miss", theirs, "away", -60, 5),
        event("block", ours, "home", 60, 5),
        event("hit", hit, "home", 95, 20, { awaySkaters: 4 }),
      ];
      const at = (second) => lastShot([...play, event("shot", second, "home", 80, 0, { awaySkaters: 4 })]);
      expect(at(hit + gap)).toEqual(at(hit));
    });
    fc.assert(property, { seed: 1 });
  });
});

test("the merged clock has one value for 0 to 4 s, and bands after", () => {
  expect([-1, 0, 4, 5, 7, 8, 5000, Number.NaN].map(mergedGap)).toEqual([2, 2, 2, 5, 5, 8, 900, Number.NaN]);
});

test("each attempt has its kind, and only modelled ones reach the training matrix", () => {
  const shots = shotsOf([
    event("block", 5, "home", 70, 0),
    event("goal", 10, "home", 70.1, 0, { homeGoalieIn: false }),
    event("miss", 20, "home", 10, 0, { awayGoalieIn: false }),
    event("shot", 30, "home", 80, 0, { penaltyShot: true }),
    event("shot", 40, "home"),
  ]);
  expect([...shots.kind].map((kind) => SHOT_KINDS[kind])).toEqual([
    "modelled",
    "empty_net",
    "penalty_shot",
    "imputed",
  ]);

  const rows = featureRows(shots, Float64Array.of(0.25, 0, 0, 0));
  expect(rows).toHaveLength(1);
  const row = Object.fromEntries(FEATURE_HEADER.map((name, at) => [name, rows[0][at]]));
  expect(row).toMatchObject({
    game_id: 7,
    event_index: 1,
    goal: 1,
    offset: 0.25,
    own_net_empty: 1,
    faceoff_x: null,
  });
  expect(Math.fround(row.x)).toBe(shots.x[0]);
});
