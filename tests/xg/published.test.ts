import { describe, expect, test } from "vitest";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { trainForest } from "#lib/stats/trees/train.ts";
import { emptyNetModel } from "#lib/xg/empty-net.ts";
import { scoreBlocks } from "#lib/xg/logistic/block-regression.ts";
import { BLOCKS } from "#lib/xg/logistic/blocks.ts";
import { coefficientTable, locationLogit, logisticDesign, logisticModel } from "#lib/xg/logistic/model.ts";
import { onGoalModel } from "#lib/xg/on-goal.ts";
import { publishedModel } from "#lib/xg/published.ts";
import { rescale } from "#lib/xg/rescale.ts";
import { sampleFrom } from "#lib/xg/sample.ts";
import { rowsWhere, selectShots, sliceShots } from "#lib/xg/shot-columns.ts";
import { scoreTrees, treeColumns } from "#lib/xg/shot-trees.ts";
import { treeImportance } from "#lib/xg/tree-importance.ts";
import { simulatedGames } from "#tests/support/simulated.ts";
import { largestGap, throughJson } from "#tests/support/values.ts";
import { FIRST_FIT, modelledShots, noOffsets, sum, testSettings } from "./support.ts";

const { games } = simulatedGames({ games: 90 });
const shots = modelledShots(games);
const early = modelledShots(games.slice(0, 60));
const settings = testSettings();
const model = publishedModel(settings);
const first = model.fit(early, noOffsets(early), FIRST_FIT);
const artifact = model.fit(shots, noOffsets(shots), { ...FIRST_FIT, previous: first, seasonStart: false });
const logits = model.score(artifact, shots);

const copyOf = (table) => selectShots(table, [...table.goal.keys()]);

describe("the published model", () => {
  test("reloaded from JSON, reproduces the trainer's probabilities to 1e-12", () => {
    const offsets = scoreBlocks(logisticDesign(early), first.anchor.logistic.coefficients);
    const { inputs } = first.seasonTrees;
    const rows = { columns: treeColumns(inputs, early, offsets), labels: early.goal, offsets };
    const trained = trainForest(rows, { trees: 20, minLeafWeight: 2 });
    const stored = throughJson({
      ...first,
      logistic: first.anchor.logistic,
      treeScale: 1,
      seasonTrees: { inputs, forest: trained.forest },
    });
    stored.recentTrees.forest.trees = [];
    expect(trained.forest.trees).toHaveLength(20);
    expect(largestGap(model.score(stored, early).map(sigmoid), trained.logits.map(sigmoid))).toBeLessThan(
      1e-12,
    );
    expect(model.score(throughJson(artifact), shots)).toEqual(logits);
  });

  test("gives its trees the same input whatever adapting and damping did to the regression", () => {
    const { coefficients } = artifact.logistic;
    const raised = { ...coefficients, intercept: coefficients.intercept + 1 };
    const moved = model.score({ ...artifact, logistic: { coefficients: raised } }, shots);
    expect(artifact.seasonTrees.forest.trees.length).toBeGreaterThan(0);
    expect(
      largestGap(
        moved,
        logits.map((logit) => logit + 1),
      ),
    ).toBeLessThan(1e-12);
  });

  test("gives a shot the same value alone as among others", () => {
    expect(model.score(artifact, sliceShots(shots, 100, 101))[0]).toBe(logits[100]);
  });

  test("expects about the goals it saw, less what the offsets explain", () => {
    expect(sum(logits.map(sigmoid)) / sum(shots.goal)).toBeCloseTo(1, 1);
    const lowered = model.score(model.fit(early, noOffsets(early).fill(0.5), FIRST_FIT), early);
    expect(sum(lowered.map((logit) => sigmoid(logit + 0.5))) / sum(early.goal)).toBeCloseTo(1, 1);
  });

  test("keeps its season trees until a new season, unless they saw far more shots", () => {
    expect(artifact.seasonTrees).toBe(first.seasonTrees);
    const opening = { ...FIRST_FIT, previous: first };
    expect(model.fit(shots, noOffsets(shots), opening).seasonTrees.shots).toBe(shots.length);
    const few = sliceShots(shots, shots.length - 500);
    expect(model.fit(few, noOffsets(few), opening).seasonTrees).toBe(first.seasonTrees);
  });

  test.each([0, 1, 80])("is sane after %i shots with no goal", (count) => {
    const goalless = selectShots(shots, rowsWhere(shots, (row) => !shots.goal[row]).slice(0, count));
    const xg = model.score(model.fit(goalless, noOffsets(goalless), FIRST_FIT), shots).map(sigmoid);
    expect(Math.min(...xg)).toBeGreaterThan(1e-4);
    expect(Math.max(...xg)).toBeLessThan(0.5);
  });

  test("shares out what its trees gained among their inputs", () => {
    expect(sum(treeImportance(artifact).map(({ share }) => share))).toBeCloseTo(1, 12);
  });

  test("has a danger surface that falls with distance", () => {
    const points = selectShots(shots, [0, 1, 2]);
    points.distance.set([9, 29, 54]);
    points.angle.fill(0);
    const [near, middle, far] = locationLogit(artifact.logistic, points);
    expect(near).toBeGreaterThan(middle);
    expect(middle).toBeGreaterThan(far);
  });
});

describe("the logistic model", () => {
  test("names every coefficient once", () => {
    const names = Object.values(BLOCKS).flatMap((block) => block.terms.map((term) => term.name));
    expect(new Set(names).size).toBe(names.length);
    expect(coefficientTable(artifact.logistic).map((row) => row.name)).toEqual(names);
  });

  test("writes each block's entries in ascending order, inside the block", () => {
    for (const block of Object.values(BLOCKS)) {
      let disorder = 0;
      for (let row = 0; row < shots.length; row++) {
        let last = -1;
        block.write(shots, row, 0, (column) => {
          if (!(column > last && column < block.terms.length)) disorder++;
          last = column;
        });
      }
      expect(disorder, block.label).toBe(0);
    }
  });

  test("fits without a block, and holds to the previous fit when shrunk hard", () => {
    const ablated = logisticModel(settings.logistic, ["geometry", "rush"]).fit(
      early,
      noOffsets(early),
      FIRST_FIT,
    );
    expect(coefficientTable(ablated).some((row) => row.block === "rebound")).toBe(false);
    const stiff = logisticModel({ ...settings.logistic, shrinkage: 1e9 });
    const held = stiff.fit(shots, noOffsets(shots), { ...FIRST_FIT, previous: first.logistic });
    expect(held.coefficients.distance).toBeCloseTo(first.logistic.coefficients.distance, 5);
  });

  test("turns down a block that new shots do not bear out", () => {
    const wrong = { coefficients: { ...artifact.logistic.coefficients, home: 2 } };
    const trees = scoreTrees(artifact.seasonTrees, shots, logits);
    const unseen = { ...sampleFrom(shots, noOffsets(shots), 0, 1), design: logisticDesign(shots) };
    const { coefficients } = rescale(wrong, trees, unseen, 1).logistic;
    expect(Math.abs(coefficients.home)).toBeLessThan(0.3);
    expect(coefficients.distance).toBeLessThan(-0.2);
  });
});

test("a sample weighs shots by their age in seasons, holes included", () => {
  const three = selectShots(shots, [0, 1, 2]);
  three.season.set([2018, 2020, 2021]);
  expect([...sampleFrom(three, noOffsets(three), 0, 0.5).weights]).toEqual([0.125, 0.5, 1]);
});

test("the shots-on-goal lift expects the goals of the shots that reached the net, and is 0 without misses", () => {
  const lifts = onGoalModel.score(onGoalModel.fit(shots, noOffsets(shots), FIRST_FIT), shots);
  const reached = rowsWhere(shots, (row) => shots.onGoal[row] === 1);
  expect(sum(reached.map((row) => sigmoid(logits[row] + lifts[row]))) / sum(shots.goal)).toBeCloseTo(1, 1);
  const saves = selectShots(shots, reached);
  expect(sum(onGoalModel.score(onGoalModel.fit(saves, noOffsets(saves), FIRST_FIT), saves))).toBe(0);
});

test("the empty-net model falls with distance before it has seen a shot, values one with no place, and learns", () => {
  const attempts = selectShots(shots, [0, 0, 0]);
  attempts.distance.set([15, 170, Number.NaN]);
  attempts.x.set([74, -81, Number.NaN]);
  attempts.angle.set([0, 0, Number.NaN]);
  const valuesAfter = (seen) =>
    emptyNetModel.score(emptyNetModel.fit(seen, noOffsets(seen), FIRST_FIT), attempts).map(sigmoid);
  const [near, far, unplaced] = valuesAfter(sliceShots(shots, 0, 0));
  expect(near).toBeGreaterThan(0.85);
  expect(far).toBeLessThan(0.5);
  expect(unplaced).toBeCloseTo(0.6, 1);
  const allGoals = copyOf(sliceShots(shots, 0, 200));
  allGoals.goal.fill(1);
  expect(valuesAfter(allGoals)[2]).toBeGreaterThan(0.8);
});
