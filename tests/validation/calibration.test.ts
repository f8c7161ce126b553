import { range, sum } from "d3-array";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "#lib/stats/random.ts";
import { gapOf, judgeCourse, judgeSlices, mergeBands } from "#lib/validation/calibration/judge.ts";
import { calibrationStudy, deskField } from "#lib/validation/calibration/study.ts";
import { courseVerdict, headlineOf, slicesTitle, verdictOf } from "#lib/validation/calibration/verdict.ts";
import { Needs } from "#lib/validation/study.ts";
import { isModelled } from "#lib/xg/shot-columns.ts";
import { simulatedGames } from "#tests/support/simulated.ts";
import { inputsOf, reportOf, scoredByTruth } from "./support.ts";

/** Shots worth 0.1 each. */
const band = (xg, goals, from = 0.1) => ({
  shots: 10 * xg,
  goals,
  xg,
  variance: 0.9 * xg,
  from,
  to: from + 0.05,
});
const judged = (xg, goals, others = 0) =>
  judgeSlices([[band(xg, goals)], ...range(others).map(() => [band(xg, xg)])])[0];

describe("a verdict", () => {
  test("has the exact Poisson interval when goals are rare", () => {
    const { value, low, high } = gapOf({ shots: 1e6, goals: 100, xg: 80, variance: 80 });
    expect(value).toBe(0.25);
    expect(low).toBeCloseTo(81.3637 / 80 - 1, 3);
    expect(high).toBeCloseTo(121.6272 / 80 - 1, 3);
  });

  test("allows for sample size", () => {
    expect(
      [judged(20, 24), judged(2000, 2400), judged(20, 20), judged(2000, 2000)].map((one) => one.standing),
    ).toEqual(["too_few", "off", "too_few", "fine"]);
    expect([judged(0.2, 1), judged(10, 25), judged(40, 42)].map((one) => one.standing)).toEqual([
      "too_few",
      "off",
      "no_clear_fault",
    ]);
  });

  test("allows for how many slices were looked at", () => {
    // 2.6 standard errors.
    expect([judged(400, 450), judged(400, 450, 69)].map((one) => one.standing)).toEqual(["off", "lean"]);
  });

  test("does not warn of a gap that is certain but small", () => {
    expect(judged(100_000, 103_000)).toMatchObject({ standing: "fine", oddBand: null });
  });

  test("notices bands that cancel out", () => {
    const [judgement] = judgeSlices([[band(1000, 1300), band(2000, 1700, 0.15)]]);
    expect(verdictOf(judgement)).toMatchObject({ tone: "warn", label: "Fine in total" });
    expect(verdictOf(judgement).text).toContain("rated 10% to 15%: they averaged 10.0%, and 13.0% went in");
  });

  test("is put in words that follow the figures", () => {
    const total = (xg, goals) => ({ season: 2023, strength: "pp", ...judged(xg, goals) });
    expect([total(2000, 2000), total(2000, 2400), total(20, 24)].map(headlineOf)).toEqual([
      "Power-play xG for 2023-24 is safe to print",
      "Power-play xG for 2023-24 is not safe to print as it stands: goals ran 20.0% above it",
      "Power-play xG for 2023-24 rests on too few shots to say whether it is safe to print",
    ]);
    expect([judged(2000, 2400), judged(2000, 1600)].map((one) => verdictOf(one).label)).toEqual([
      "Off: xG too low",
      "Off: xG too high",
    ]);
    expect(slicesTitle([judged(2000, 2400), judged(20, 20)], "arena")).toBe("1 of 2 arenas is off");
    expect(slicesTitle([judged(400, 450, 69), judged(20, 20)], "arena")).toBe(
      "No arena is clearly off, though 1 of 2 leans high or low",
    );
  });

  test("raises a false alarm on a page of forty right slices about one time in twenty, at most", () => {
    const random = seededRandom(7);
    const slice = (xg) => [
      band(
        xg,
        sum(range(10 * xg), () => Number(random() < 0.1)),
      ),
    ];
    const pages = range(400).map(() => judgeSlices(range(1, 41).map(slice)));
    const alarms = pages.filter((page) => page.some(({ standing }) => standing === "off")).length;
    expect(alarms).toBeGreaterThan(0);
    expect(alarms).toBeLessThan(0.06 * pages.length);
  });
});

describe("on counts from real NHL games", () => {
  /** Judged as one of `family` alike. */
  const among = (family, tally) => judgeSlices(range(family).map(() => [{ ...tally, from: 0, to: 1 }]))[0];

  test("3 batted pucks that all went in are too few, however few slices stand beside them", () => {
    for (const family of [1, 81]) {
      expect(verdictOf(among(family, { shots: 3, goals: 3, xg: 0.457, variance: 0.381 }))).toMatchObject({
        label: "Too few shots",
        text: "3 shots worth 0.5 xG brought 3 goals. So few shots can neither show a fault nor rule one out.",
      });
    }
  });

  test("8,959 shots from 20 to 25 ft show no clear fault", () => {
    const slice = among(85, { shots: 8959, goals: 828, xg: 800.66, variance: 699.38 });
    expect(verdictOf(slice)).toMatchObject({
      label: "No clear fault",
      ruling: "shows no clear fault, but could be out by up to 11%",
    });
    expect(slicesTitle([slice], "distance band")).toBe("No distance band is clearly off");
  });

  test("a season's penalty kill is a lean on its badge, in its headline, in its table and on the front page", () => {
    const total = {
      ...{ season: 2022, strength: "pk", variant: "shooter_adj" },
      ...among(36, { shots: 3049, goals: 231, xg: 203.37, variance: 172.34 }),
    };
    const label = "A lean: xG low";
    expect(verdictOf(total).label).toBe(label);
    expect(headlineOf(total)).toBe("Short-handed xG for 2022-23 leans low, but is not clearly off");
    expect(calibrationStudy.tables({ totals: [total] }).totals).toMatchObject([
      { verdict: label, standing: "lean" },
    ]);
    expect(calibrationStudy.finding({ totals: [{ ...total, strength: "all" }] }).label).toBe(label);
  });

  test("4,139 long shots are not too few, though they are worth only 18 goals", () => {
    expect(among(1, { shots: 4139, goals: 4, xg: 17.7, variance: 17.6 }).standing).toBe("off");
  });
});

test("no words call a large sample few, or read anything into a handful of shots", () => {
  const rate = fc.double({ min: 0.001, max: 0.5, noNaN: true });
  const wordsOn = (shots, rated, scored) => {
    const tally = {
      shots,
      goals: Math.round(shots * scored),
      xg: shots * rated,
      variance: shots * rated * (1 - rated),
    };
    const [judgement] = judgeSlices([[{ ...tally, from: 0, to: 1 }]]);
    const course = { days: [{ date: "2024-01-01", ...tally }], widest: 0, strayed: false };
    const { label, ruling, text } = verdictOf(judgement);
    return [label, ruling, text, slicesTitle([judgement], "arena"), courseVerdict(course, judgement).title];
  };
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 9 }),
      fc.integer({ min: 1000, max: 1e6 }),
      rate,
      rate,
      (few, many, rated, scored) => {
        for (const words of wordsOn(few, rated, 2 * scored)) expect(words).toMatch(/few shots/);
        for (const words of wordsOn(many, rated, scored)) expect(words).not.toMatch(/few shots/);
      },
    ),
    { seed: 1 },
  );
});

test("the finding names every other total that is off", () => {
  const total = (season, strength, goals) => ({
    season,
    strength,
    variant: "shooter_adj",
    ...judged(2000, goals),
  });
  const totals = [total(2022, "pp", 2400), total(2023, "all", 2000), total(null, "pk", 1600)];
  expect(calibrationStudy.finding({ totals })).toMatchObject({
    label: "Fine",
    text: expect.stringMatching(
      /It is off for power-play shots in 2022-23 and short-handed shots over all seasons\.$/,
    ),
  });
});

test("thin bands are merged, and no shot is lost", () => {
  const bands = mergeBands([band(1, 0), band(0, 0), band(9, 8), band(20, 21), band(2, 3)]);
  expect(bands.map(({ from, to, xg, goals }) => [from, to, xg, goals])).toEqual([
    [0, 0.035, 10, 8],
    [0.035, 0.075, 22, 24],
  ]);
});

test("a season that runs away and comes back has strayed", () => {
  const course = (swing) => judgeCourse(["a", "b"], [band(500, 500 + swing), band(500, 500 - swing)], 1);
  // The limit is 2.24 standard errors of the whole season: 67 goals.
  expect([course(60), course(75)].map(({ strayed }) => strayed)).toEqual([false, true]);
  expect(course(75).widest).toBe(0);
});

describe("on a model that is exactly right", () => {
  const scored = scoredByTruth(simulatedGames({ seasons: 2, teams: 8, games: 100, playoffs: true, seed: 3 }));
  const scope = { season: null, strength: "all", variant: "fully_adj" } as const;

  test("nothing is off, and every way of slicing adds up to the same shots", async () => {
    const report = await reportOf(calibrationStudy, inputsOf(scored));
    const { slices } = report[deskField(scope)];
    expect([...report.totals, ...slices].filter(({ standing }) => standing === "off")).toEqual([]);
    const rows = scored.flatMap(({ shots, values }) =>
      range(shots.length)
        .filter((row) => isModelled(shots, row))
        .map((row) => [shots.goal[row], values.xg.fully_adj[row]]),
    );
    for (const by of [
      "distance",
      "type",
      "position",
      "skaters",
      "arena",
      "month",
      "stage",
      "season",
      "refit",
    ]) {
      const own = slices.filter(({ dimension }) => dimension === by);
      expect(
        sum(own, ({ shots }) => shots),
        by,
      ).toBe(rows.length);
      expect(
        sum(own, ({ goals }) => goals),
        by,
      ).toBe(sum(rows, ([goal]) => goal));
      expect(
        sum(own, ({ xg }) => xg),
        by,
      ).toBeCloseTo(
        sum(rows, ([, xg]) => xg),
        6,
      );
    }
    const shotsAt = (wanted) =>
      report.totals.find(({ season, strength }) => season === null && strength === wanted).shots;
    expect(sum(["ev", "pp", "pk", "en"], shotsAt)).toBe(shotsAt("all"));
  });

  test("a season has one verdict, as a total and as a slice of all seasons", async () => {
    // Shrinking every value by steps leaves some season between the two views' limits.
    for (const shrink of [0.8, 0.83, 0.86, 0.89]) {
      const shrunk = scored.map((one) => ({
        ...one,
        values: {
          ...one.values,
          xg: { ...one.values.xg, fully_adj: one.values.xg.fully_adj.map((xg) => shrink * xg) },
        },
      }));
      const report = await reportOf(calibrationStudy, inputsOf(shrunk));
      for (const total of report.totals.filter(({ season, variant }) => season && variant === "fully_adj")) {
        const { slices } = report[deskField({ ...total, season: null })];
        const slice = slices.find(
          ({ dimension, key }) => dimension === "season" && key.startsWith(total.season),
        );
        expect(verdictOf(slice).label).toBe(verdictOf(total).label);
      }
    }
  });

  test("the bootstrap's games are left out, and with nothing else the study says what it needs", async () => {
    const flagged = (through) =>
      inputsOf(scored.map((one) => ({ ...one, bootstrap: one.game.season <= through })));
    const { totals } = await reportOf(calibrationStudy, flagged(2020));
    expect(new Set(totals.map(({ season }) => season))).toEqual(new Set([2021, null]));
    expect(await calibrationStudy.run(flagged(2021))).toBeInstanceOf(Needs);
  });
});
