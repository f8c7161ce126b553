import { mean, range } from "d3-array";
import { expect, test } from "vitest";
import { ageingCases, learnSummerChange } from "#lib/ratings/projections/ageing.ts";
import { formsOf } from "#lib/ratings/projections/form.ts";
import { countRange, drawGames, normalRange, tiltGames } from "#lib/ratings/projections/ranges.ts";
import { marcelRate, marcelShare } from "#lib/validation/projections/marcel.ts";
import { crowd, line, projectorOf, seasonOf } from "./support.ts";

const of = (rows, playerId) => rows.find((row) => row.playerId === playerId);
const pointsRate = ({ points, games }) => points / games;
const born = (year) => ({ birthDate: `${year}-01-01` });

test("a league of identical players, from one season, goes on as it was", () => {
  const [one] = projectorOf(seasonOf(2020, crowd())).projectSeason(2021, 82);
  expect(one).toMatchObject({ target: 2021, horizon: "season", teamGames: 82, age: null });
  expect(one.goals / one.games).toBeCloseTo(0.2, 9);
  expect(one.assists / one.games).toBeCloseTo(0.3, 9);
  expect(one.minutes / one.games).toBeCloseTo(15, 0);
  expect(one.points).toBeCloseTo(one.goals + one.assists, 9);
  for (const stat of ["goals", "assists", "points", "war"]) {
    expect(one[`${stat}Low`]).toBeLessThan(one[stat]);
    expect(one[`${stat}High`]).toBeGreaterThan(one[stat]);
  }
});

test("a hot streak is believed less than a hot season, and goals less when the chances were not there", () => {
  const lucky = line(3, { goals: 0.5, assists: 0.5 });
  lucky.regular.ixg = 16;
  const hot = [line(1, { games: 8, goals: 0.5, assists: 0.5 }), line(2, { goals: 0.5, assists: 0.5 }), lucky];
  const rows = projectorOf(seasonOf(2020, [...crowd(), ...hot])).projectSeason(2021, 82);
  const [streak, season, fluke] = [1, 2, 3].map((id) => pointsRate(of(rows, id)));
  expect(streak).toBeLessThan(0.6);
  expect(season).toBeGreaterThan(0.75);
  expect(season).toBeLessThan(1);
  expect(fluke).toBeLessThan(season);
});

test("a short season changes the totals and not the rates, and only one missing season is crossed", () => {
  const projector = projectorOf(seasonOf(2020, [...crowd(), line(1, born(1985)), line(2, born(2000))]));
  const [whole, short] = [82, 41].map((games) => of(projector.projectSeason(2021, games), 1));
  expect(short.points).toBeCloseTo(whole.points / 2, 9);
  const later = projector.projectSeason(2022, 82);
  expect(pointsRate(of(later, 1))).toBeLessThan(pointsRate(whole));
  expect(of(later, 1).playChance).toBeLessThan(whole.playChance);
  expect(pointsRate(of(later, 2))).toBeGreaterThan(pointsRate(of(projector.projectSeason(2021, 82), 2)));
  expect(projector.projectSeason(2023, 82)).toEqual([]);
});

test("the rest of a season covers the games left, and expects fewer of one who is out", () => {
  const players = [...crowd({ games: 30 }), line(1, { games: 20 }), line(2, { games: 20, gamesMissed: 10 })];
  const rows = projectorOf(seasonOf(2020, players, 30, 80)).projectRest();
  expect(of(rows, 1)).toMatchObject({ target: 2020, horizon: "rest", teamGames: 50, playChance: 1 });
  expect(of(rows, 2).games).toBeLessThan(0.7 * of(rows, 1).games);
  expect(projectorOf(seasonOf(2020, players)).projectRest()).toEqual([]);
});

test("every figure is a number after one goalless game without shifts", () => {
  const players = [
    line(1, { games: 1, goals: 0, assists: 0, minutes: 0, war: 0 }),
    line(2, { games: 1, position: "G" }),
  ];
  const projector = projectorOf(seasonOf(2020, players, 1, 2));
  const rows = [...projector.projectRest(), ...projector.projectSeason(2021, 1)];
  expect(rows).toHaveLength(4);
  expect(
    rows.flatMap(Object.values).filter((value) => typeof value === "number" && !Number.isFinite(value)),
  ).toEqual([]);
  expect(of(rows, 1)).toMatchObject({ minutes: null, points: 0 });
  expect(of(rows, 2)).toMatchObject({ points: null, pointsLow: null, war: expect.any(Number) });
});

test("the ageing curve falls further once those who dropped out are counted", () => {
  const veterans = (from, count, given = {}) =>
    range(count).map((at) => line(from + at, { ...born(1985), ...given }));
  const before = seasonOf(2020, [...crowd(born(1994), 400), ...veterans(1, 300)]);
  // A third of the veterans hold their level, a third hang on at half of it, and a third are gone.
  const fringe = veterans(101, 100, { games: 15, goals: 0.1, assists: 0.15 });
  const after = seasonOf(2021, [...crowd(born(1994), 400), ...veterans(1, 100), ...fringe]);
  const cases = ageingCases(formsOf([before]), after);
  const gone = cases.filter(({ droppedOut }) => droppedOut);
  expect(gone).toHaveLength(100);
  expect(gone[0].scored / gone[0].expected).toBeCloseTo(0.5, 1);
  const survivors = learnSummerChange(cases.filter(({ droppedOut }) => !droppedOut));
  expect(learnSummerChange(cases)(36)).toBeLessThan(survivors(36) - 0.03);
  expect(learnSummerChange([])(20)).toBeGreaterThan(0);
});

test("ranges match the distributions that they stand for", () => {
  // With both shapes 1, the beta-binomial is uniform.
  const uniform = drawGames(9, 0.5, 2);
  for (const games of range(10))
    expect(mean(uniform, (drawn) => Number(drawn === games))).toBeCloseTo(0.1, 2);
  expect(mean(drawGames(82, 0.85, 2))).toBeCloseTo(0.85 * 82, 1);
  expect(tiltGames([1, 3], 1)).toEqual([0.4, 3.6].map((value) => expect.closeTo(value, 9)));
  const always = uniform.map(() => 100);
  // A Poisson count with mean 100 has 79% of its mass from 88 to 112.
  expect(countRange(always, 1, 0)).toEqual({ low: 88, high: 112 });
  const { low, high } = normalRange(always, 0.02, 0.003, 0.04);
  expect(low).toBeCloseTo(2 - 1.2816 * 0.5, 1);
  expect(high).toBeCloseTo(2 + 1.2816 * 0.5, 1);
});

test("comparables are other players of like age, position and profile, from seasons whose sequel is known", () => {
  const star = { goals: 0.6, assists: 0.7, minutes: 21, war: 0.05 };
  const others = [
    ...crowd(born(1995)),
    line(2, { ...star, ...born(1995) }),
    line(3, { ...star, ...born(1985) }),
  ];
  const first = seasonOf(2020, [
    ...others,
    line(4, { ...star, ...born(1995), position: "D" }),
    line(5, { ...star, ...born(1994) }),
  ]);
  const second = seasonOf(2021, [...others, line(1, { ...star, ...born(1996) })]);
  expect(projectorOf(first).comparables()).toEqual([]);
  const all = projectorOf(first, second).comparables();
  const { nearest } = of(all, 1);
  expect(nearest.map(({ playerId }) => playerId)).toEqual([2, 5, 1000, 1001, 1002]);
  expect(nearest[0]).toMatchObject({ season: 2020, age: 25, next: { games: 80, war: 4 } });
  expect(nearest[1].next).toBeNull();
  expect(of(all, 2).nearest.map(({ playerId }) => playerId)).not.toContain(2);
  expect(projectorOf(first, { ...second, progress: 0.5 }).comparables()).toEqual([]);
});

test("Marcel weights three seasons 5-4-3, regresses to the position's mean and ages", () => {
  const seasons = [0.9, 0.1, 0.2, 0.4].map((goals, at) =>
    seasonOf(2017 + at, [line(1, { goals, games: 10 }), line(2, { goals: 0.6 - goals, games: 10 })], 20),
  );
  const stat = {
    total: ({ regular }) => regular.goals,
    games: ({ regular }) => regular.games,
    priorGames: 6,
    isScoring: true,
    ages: true,
  };
  const rate = marcelRate(seasons, 2021, stat);
  const plain = (5 * 4 + 4 * 2 + 3 * 1 + 30 * 0.3) / (120 + 30);
  expect(rate(line(1))).toBeCloseTo(plain, 9);
  expect(rate(line(1, born(1985)))).toBeCloseTo(plain * (1 - 9.5 * 0.019), 9);
  expect(marcelShare(seasons)(line(1))).toBeCloseTo(0.25 + 0.05 + 0.3, 9);
});
