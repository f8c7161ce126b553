import { expect, test } from "vitest";
import { percentilesAmong, qualifyingSample, rankRows } from "#lib/boards/board.ts";
import { catalogue, columnFormulas, formulasFor, metricsFor } from "#lib/boards/catalogue.ts";
import { presetsFor } from "#lib/boards/presets.ts";
import { evaluator } from "#lib/boards/rows.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { STRENGTHS } from "#lib/hockey/strength.ts";
import { SUBJECTS } from "#lib/totals/subject.ts";

const { nhl, pwhl } = LEAGUES;

function evaluate(ids, parts, rate = "totals") {
  return evaluator(formulasFor("skaters", nhl, rate).filter(({ metric }) => ids.includes(metric.id)))(parts);
}

test("ids are unique, and each definition is one sentence", () => {
  const metrics = catalogue(nhl);
  expect(new Set(metrics.map(({ id }) => id)).size).toBe(metrics.length);
  for (const { definition } of metrics) expect(definition).toMatch(/^x?[A-Z](?!.*\. [A-Z]).*\.$/);
});

test.each(SUBJECTS)("presets of %s name its own metrics, and sort by one that they show", (subject) => {
  for (const hasShifts of [true, false]) {
    const ids = columnFormulas(subject, nhl).flatMap(({ metric }) =>
      hasShifts || !metric.needsShifts ? metric.id : [],
    );
    for (const { columns, sorts } of STRENGTHS.flatMap((at) => presetsFor(subject, hasShifts, at))) {
      expect(ids).toEqual(expect.arrayContaining(columns));
      expect(columns).toEqual(expect.arrayContaining(sorts));
    }
  }
});

test("a league that records no misses is told what is really counted", () => {
  const metrics = SUBJECTS.flatMap((subject) => metricsFor(subject, pwhl));
  expect(JSON.stringify(metrics)).not.toMatch(/unblocked|Fenwick|missed/);
  expect(metrics.find(({ id }) => id === "xgf").definition).toContain("shots on goal");
  expect(metrics.find(({ id }) => id === "cf").definition).toContain("records no misses");
});

test("shares, PDO and relative figures match values worked by hand", () => {
  const sums = {
    games: 1,
    gf: 3,
    sf: 30,
    ga: 1,
    sa: 20,
    xgf: 3,
    xga: 2,
    off_xgf: 1,
    off_xga: 3,
    shots: 0,
    goals: 0,
  };
  const { values } = evaluate(
    ["pdo", "xgf_pct", "xgf_pct_rel", "sh_pct"],
    [{ ...sums, shiftSource: "recorded" }],
  );
  expect(values).toEqual({ pdo: 1.05, xgf_pct: 0.6, xgf_pct_rel: 0.35, sh_pct: null });
});

test("a game without shifts adds to totals and never to a rate", () => {
  const timed = { shiftSource: "estimated", games: 2, seconds: 1800, goals: 1 };
  const untimed = { shiftSource: "none", games: 1, seconds: 0, goals: 3 };
  const ids = ["goals", "toi_per_game"];
  expect(evaluate(ids, [timed, untimed])).toEqual({
    values: { goals: 4, toi_per_game: 15 },
    samples: {},
    games: 3,
    estimatedGames: 2,
    missingGames: 1,
  });
  expect(evaluate(ids, [timed, untimed], "per60").values.goals).toBe(2);
  expect(evaluate(["goals", "toi"], [untimed], "per60").values).toEqual({ goals: null, toi: null });
});

const rows = [5, null, 9, 5, 1].map((x, id) => ({ id, key: `${id}`, sortName: "", values: { x } }));

test("ties share a rank, and blanks come last either way", () => {
  const order = (direction) => rankRows(rows, "x", direction).map(({ row, rank }) => [row.id, rank]);
  expect(order("desc")).toEqual([
    [2, 1],
    [0, 2],
    [3, 2],
    [4, 4],
    [1, 5],
  ]);
  expect(order("asc").map(([id]) => id)).toEqual([4, 0, 3, 2, 1]);
});

test("the best percentile is 100 whichever direction is good", () => {
  const percentiles = (good) => rows.map(percentilesAmong(rows, [{ id: "x", good }])).map(({ x }) => x);
  expect(percentiles("high")).toEqual([50, null, 100, 50, 0]);
  expect(percentiles("low")).toEqual([50, null, 0, 50, 100]);
  expect(new Set(percentiles("neither"))).toEqual(new Set([null]));
});

test("a share of too few faceoffs has no percentile, and moves nobody else's", () => {
  const takers = [
    [1, 1],
    [0.6, 500],
    [0.4, 100],
  ].map(([x, taken]) => ({ values: { x }, samples: { x: taken } }));
  const percentiles = takers.map(percentilesAmong(takers, [{ id: "x", good: "high" }]));
  expect(percentiles.map(({ x }) => x)).toEqual([null, 100, 0]);
});

test("the qualifying ice time is a round fifth of the most", () => {
  expect([[2123, 5], [260], [24], []].map(qualifyingSample)).toEqual([400, 50, 4, 0]);
});
