import { range, sum } from "d3-array";
import { describe, expect, test } from "vitest";
import { seededRandom } from "#lib/stats/random.ts";
import { gapOf, judgeCourse, judgeSlices, mergeBands } from "#lib/validation/calibration/judge.ts";
import { calibrationStudy, deskField } from "#lib/validation/calibration/study.ts";
import { headlineOf, slicesTitle, verdictOf } from "#lib/validation/calibration/words.ts";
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
    ).toEqual(["unsure", "off", "unsure", "fine"]);
    expect(judged(0.2, 1).standing).toBe("unsure");
  });

  test("allows for how many slices were looked at", () => {
    // 2.6 standard errors.
    expect([judged(400, 450), judged(400, 450, 69)].map((one) => one.standing)).toEqual(["off", "unsure"]);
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
    const leaning = { standing: "unsure", gap: { value: 0.07, low: 0.03, high: 0.11 } };
    expect(slicesTitle([leaning, judged(20, 20)], "arena")).toBe(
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

  test("the bootstrap's games are left out, and with nothing else the study says what it needs", async () => {
    const flagged = (through) =>
      inputsOf(scored.map((one) => ({ ...one, bootstrap: one.game.season <= through })));
    const { totals } = await reportOf(calibrationStudy, flagged(2020));
    expect(new Set(totals.map(({ season }) => season))).toEqual(new Set([2021, null]));
    expect(await calibrationStudy.run(flagged(2021))).toBeInstanceOf(Needs);
  });
});
