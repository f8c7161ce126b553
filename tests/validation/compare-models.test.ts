import { deviation, range } from "d3-array";
import { expect, test } from "vitest";
import { auc } from "#lib/stats/auc.ts";
import { brier } from "#lib/stats/brier.ts";
import { calibrationError } from "#lib/stats/calibration-error.ts";
import { estimateOf } from "#lib/stats/estimate.ts";
import { logLoss } from "#lib/stats/log-loss.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { compareModels, poolComparisons } from "#lib/validation/compare-models.ts";
import { modelFinding } from "#lib/validation/model-table.ts";

const random = seededRandom(5);
const [GAMES, EACH] = [80, 30];
const truth = new Float64Array(GAMES * EACH).map(() => 0.02 + 0.4 * random() ** 2);
const blunt = truth.map((p) => Math.round(10 * (0.5 * p + 0.15 * random())) / 10 + 0.02);
const shots = {
  goal: truth.map((p) => Number(random() < p)),
  game: truth.map((_, row) => Math.floor(row / EACH)),
};
const compare = (from, to) =>
  compareModels({ goal: shots.goal.slice(from, to), game: shots.game.slice(from, to) }, [
    ["truth", truth.slice(from, to)],
    ["blunt", blunt.slice(from, to)],
  ]);
const SCORERS = { logLoss, brier, auc };

test("scores are those of the plain formulas", () => {
  const [, model] = compare(0, truth.length).models;
  for (const [name, score] of Object.entries({ ...SCORERS, calibrationError })) {
    expect(model[name], name).toBeCloseTo(score(blunt, shots.goal), 12);
  }
});

test("intervals agree with resampling the games and scoring each resample from scratch", () => {
  const [baseline, model] = compare(0, truth.length).models;
  const resamples = range(500).map(() =>
    range(GAMES).flatMap(() => {
      const first = EACH * Math.floor(random() * GAMES);
      return range(first, first + EACH);
    }),
  );
  for (const [name, score] of Object.entries(SCORERS)) {
    const gapOn = (rows) => {
      const [goals, theirs, ours] = [shots.goal, blunt, truth].map((column) =>
        rows.map((row) => column[row]),
      );
      return score(theirs, goals) - score(ours, goals);
    };
    const { value, high } = model.difference[name];
    expect(value, name).toBeCloseTo(gapOn(range(truth.length)), 12);
    expect(Math.abs((high - value) / 1.96 / deviation(resamples, gapOn) - 1), name).toBeLessThan(0.15);
    expect(baseline.difference[name]).toEqual({ value: 0, low: 0, high: 0 });
  }
});

test("seasons pool to the whole, without a model that one of them lacks", () => {
  const [first, second] = [compare(0, 600), compare(600, truth.length)];
  const [, pooled] = poolComparisons([first, second]).models;
  expect(pooled.logLoss).toBeCloseTo(logLoss(blunt, shots.goal), 12);
  expect(pooled.brier).toBeCloseTo(brier(blunt, shots.goal), 12);
  expect(poolComparisons([first, { ...second, models: second.models.slice(0, 1) }]).models).toHaveLength(1);
});

test("the finding says where we lose, and never ranks the model that leaks", () => {
  const finding = (gaps) =>
    modelFinding({
      shots: 1000,
      goals: 70,
      models: Object.entries(gaps).map(([id, gap]) => ({
        id,
        calibrationError: id === "grid" ? 1 : 2,
        difference: { logLoss: estimateOf(gap, 1) },
      })),
    });
  expect(finding({ unadjusted: 0, trees: 5, grid: 9, "trees-exact-clock": -9 }).tone).toBe("good");
  expect(finding({ unadjusted: 0, trees: 5, grid: 9 }).text).toContain(
    "1 of the 2 has a smaller calibration error",
  );
  expect(finding({ unadjusted: 0, trees: 1, grid: 9 }).text).toContain(
    "cannot be told apart from “Trees per strength”",
  );
  expect(finding({ unadjusted: 0, trees: -5, grid: 9 })).toMatchObject({
    tone: "bad",
    text: expect.stringContaining("loses to “Trees per strength”"),
  });
});
