import { mean } from "d3-array";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { logLoss } from "#lib/stats/log-loss.ts";
import { seededRandom } from "#lib/stats/random.ts";
import { logit, sigmoid } from "#lib/stats/sigmoid.ts";
import { scoreForest } from "#lib/stats/trees/score.ts";
import { trainForest } from "#lib/stats/trees/train.ts";
import { largestGap } from "#tests/support/values.ts";

const STUMP = { trees: 1, maxLeaves: 2, learningRate: 1, l2: 0, minLeafWeight: 0.1 };
const CATEGORICAL = { categorical: [2] };
const column = (...values) => Float32Array.from(values);

/** A slope, a value whose absence matters, a category, a flag that interacts, and noise. */
function world(rows, seed = 1) {
  const random = seededRandom(seed);
  const draw = (value) => Float32Array.from({ length: rows }, value);
  const columns = [
    draw(() => random() * 4 - 2),
    draw(() => (random() < 0.2 ? Number.NaN : random())),
    draw(() => Math.floor(random() * 7)),
    draw(() => +(random() < 0.3)),
    draw(random),
  ];
  const [slope, patchy, category, flag] = columns;
  const truth = Float64Array.from(slope, (x, row) =>
    sigmoid(
      -2 + x * (flag[row] ? -0.5 : 1) + (Number.isNaN(patchy[row]) ? 1 : 0) + (category[row] % 2) * 0.8,
    ),
  );
  const labels = Uint8Array.from(truth, (p) => +(random() < p));
  return { columns, truth, labels, offsets: new Float64Array(rows).fill(logit(mean(labels))) };
}

/** Rows of one feature, from [value, rows, successes]. */
function groups(...table) {
  const rows = table.flatMap(([value, count, successes]) =>
    Array.from({ length: count }, (_, at) => [value, +(at < successes)]),
  );
  const columns = [Float32Array.from(rows, ([value]) => value)];
  return { columns, labels: rows.map(([, label]) => label), offsets: rows.map(() => 0) };
}

describe("one tree", () => {
  const rows = groups([1, 10, 2], [3, 10, 9]);

  test("takes a Newton step in each leaf", () => {
    const { forest } = trainForest(rows, STUMP);
    expect(forest.trees[0].rule).toEqual([2]);
    expect(forest.trees[0].leaves).toEqual([expect.closeTo(-3 / 2.5, 3), expect.closeTo(4 / 2.5, 3)]);
    expect(forest.gain[0]).toBeCloseTo((9 / 2.5 + 16 / 2.5 - 1 / 5) / 2, 2);
  });

  test("shrinks it by the ridge and the learning rate", () => {
    const { forest } = trainForest(rows, { ...STUMP, l2: 1.5, learningRate: 0.5 });
    expect(forest.trees[0].leaves).toEqual([expect.closeTo(-3 / 8, 3), expect.closeTo(4 / 8, 3)]);
  });

  test("makes no leaf lighter than the limit", () => {
    expect(trainForest(rows, { ...STUMP, minLeafWeight: 2.6 }).forest.trees).toEqual([]);
  });

  test("groups categories that are not neighbours", () => {
    const { forest } = trainForest(groups([0, 20, 2], [1, 20, 15], [2, 20, 3], [3, 20, 16]), {
      ...STUMP,
      categorical: [0],
    });
    expect(forest.trees[0].rule).toEqual([[1, 3]]);
  });

  test.each([
    [2, 0],
    [15, 1],
  ])("sends missing values with the rows they resemble (%i successes)", (successes, like) => {
    const { forest } = trainForest(groups([0, 20, 2], [1, 20, 15], [Number.NaN, 20, successes]), STUMP);
    const [missing, alike, unlike] = scoreForest(forest, [column(Number.NaN, like, 1 - like)]);
    expect(missing).toBe(alike);
    expect(missing).not.toBe(unlike);
  });

  test("can part missing values from all the others", () => {
    const { forest } = trainForest(groups([5, 20, 2], [Number.NaN, 20, 15]), STUMP);
    const [missing, seen, larger] = scoreForest(JSON.parse(JSON.stringify(forest)), [
      column(Number.NaN, 5, 1e30),
    ]);
    expect(missing).toBeGreaterThan(seen);
    expect(larger).toBe(seen);
  });

  test("keeps to the caps on depth and leaves", () => {
    const leaves = (settings) =>
      trainForest(world(5000), { trees: 1, minLeafWeight: 1, ...settings }).forest.trees[0].leaves;
    expect(leaves({ maxLeaves: 30, maxDepth: 2 })).toHaveLength(4);
    expect(leaves({ maxLeaves: 7, maxDepth: 20 })).toHaveLength(7);
  });
});

describe("a forest", () => {
  const training = world(30_000);
  const fresh = world(10_000, 2);
  const settings = { ...CATEGORICAL, trees: 80, learningRate: 0.1, maxLeaves: 8 };
  const { forest, logits } = trainForest(training, settings);
  const chanceOf = (score) => sigmoid(training.offsets[0] + score);
  const excessLoss = (fitted) =>
    logLoss(scoreForest(fitted, fresh.columns).map(chanceOf), fresh.labels) -
    logLoss(fresh.truth, fresh.labels);

  test("comes close to the truth on new rows, and credits the features that matter", () => {
    expect(excessLoss(forest)).toBeLessThan(0.003);
    const total = forest.gain.reduce((a, b) => a + b);
    expect(forest.gain[0]).toBe(Math.max(...forest.gain));
    expect(forest.gain[4] / total).toBeLessThan(0.02);
  });

  test("stays calibrated when negatives and features are sampled", () => {
    const sampled = trainForest(training, {
      ...settings,
      trees: 150,
      negativeFraction: 0.4,
      featureFraction: 0.6,
    });
    expect(excessLoss(sampled.forest)).toBeLessThan(0.005);
    const expected = sampled.logits.reduce((sum, value) => sum + sigmoid(value), 0);
    expect(expected / training.labels.reduce((a, b) => a + b, 0)).toBeCloseTo(1, 1);
  });

  test("reloaded from JSON, gives the trainer's probabilities", () => {
    const again = scoreForest(JSON.parse(JSON.stringify(forest)), training.columns);
    expect(largestGap(again.map(chanceOf), logits.map(sigmoid))).toBeLessThan(1e-12);
  });

  test("learns only what the offsets leave", () => {
    const informed = trainForest({ ...training, offsets: training.truth.map(logit) }, settings).forest;
    expect(informed.gain[0]).toBeLessThan(forest.gain[0] / 10);
  });

  test("counts a row as often as its weight", () => {
    const rows = groups([0, 10, 5], [1, 10, 5]);
    const weights = rows.labels.map((label, row) => (label && row < 10 ? 3 : 1));
    const fit = trainForest({ ...rows, weights }, { ...STUMP, trees: 20 });
    expect([...scoreForest(fit.forest, [column(0, 1)]).map(sigmoid)]).toEqual([
      expect.closeTo(0.75, 3),
      expect.closeTo(0.5, 3),
    ]);
  });

  test("depends on the seed, and not on the number of threads", async () => {
    const warn = vi.spyOn(process, "emitWarning");
    const rows = world(60_000);
    const grow = (options) =>
      trainForest(rows, {
        ...CATEGORICAL,
        trees: 200,
        negativeFraction: 0.8,
        featureFraction: 0.8,
        ...options,
      });
    const alone = grow({ threads: 1 });
    const together = grow({ threads: 3 });
    expect(together.forest).toEqual(alone.forest);
    expect(largestGap(together.logits, alone.logits)).toBe(0);
    expect(grow({ seed: 2, trees: 1 }).forest.trees[0]).not.toEqual(alone.forest.trees[0]);
    // A thread that failed to start would say so once the event loop turns.
    await new Promise((resolve) => setTimeout(resolve, 50));
    expect(warn).not.toHaveBeenCalled();
  });
});

test("the scorer agrees with the trainer on any values", () => {
  const value = fc.oneof(
    fc.float({ noDefaultInfinity: true, min: -(2 ** 127), max: 2 ** 127 }),
    fc.integer({ min: -2, max: 2 }),
  );
  const category = fc.constantFrom(0, 1, 7, 254, Number.NaN);
  const rows = fc.array(fc.tuple(value, value, category, fc.constantFrom(0, 1)), {
    maxLength: 200,
    size: "max",
  });
  fc.assert(
    fc.property(rows, fc.constantFrom(2, 5, 255), (table, maxBins) => {
      const columns = [0, 1, 2].map((feature) => Float32Array.from(table, (row) => row[feature]));
      const settings = { ...CATEGORICAL, trees: 5, minLeafWeight: 0.01, l2: 1, maxBins };
      const rows = { columns, labels: table.map((row) => row[3]), offsets: table.map(() => 0) };
      const { forest, logits } = trainForest(rows, settings);
      expect(largestGap(scoreForest(JSON.parse(JSON.stringify(forest)), columns), logits)).toBeLessThan(
        1e-12,
      );
    }),
    { seed: 1 },
  );
});

test("no rows give an empty forest", () => {
  const { forest } = trainForest({ columns: [column()], labels: [], offsets: [] });
  expect([...scoreForest(forest, [column(1)])]).toEqual([0]);
});

test.each([
  [{ labels: [0, 2] }, {}, /Row 1 has the label 2/],
  [{ labels: [0] }, {}, /one entry for each/],
  [{ weights: [1, -1] }, {}, /weight -1/],
  [{ offsets: [0, Number.NaN] }, {}, /offset NaN/],
  [{ columns: [column(0, Number.POSITIVE_INFINITY)] }, {}, /infinite/],
  [{ columns: [column(0, 1.5)] }, { categorical: [0] }, /category 1.5/],
  [{}, { categorical: [-1] }, /column -1/],
  [{}, { maxBins: 256 }, /maxBins must be from 2 to 255/],
])("bad input is named: %j %j", (rows, settings, message) => {
  expect(() =>
    trainForest({ columns: [column(0, 1)], labels: [0, 1], offsets: [0, 0], ...rows }, settings),
  ).toThrow(message);
});

test("a forest refuses other columns, and another version", () => {
  const { forest } = trainForest(groups([0, 10, 2], [1, 10, 9]), STUMP);
  expect(() => scoreForest(forest, [column(0), column(0)])).toThrow(/trained on 1 features/);
  expect(() => scoreForest({ ...forest, version: 2 }, [column(0)])).toThrow(/version 1, not 2/);
});
