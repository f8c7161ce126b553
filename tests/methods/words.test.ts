import { cross } from "d3-array";
import { createElement, Fragment } from "react";
import { expect, test } from "vitest";
import { contourBands } from "#components/methods/contour-bands.ts";
import { blocksVerdict, reboundVerdict, slopeVerdict, spreadVerdict } from "#components/methods/findings.ts";
import { headingsOf } from "#components/methods/headings.ts";
import { constant, oneIn } from "#components/methods/words.ts";
import { GRID_XS, GRID_YS } from "#lib/validation/methods/surface-grid.ts";

const between = (low, high) => ({ value: (low + high) / 2, low, high });

test.each([
  [1.1, 1.5, /too timid/],
  [0.8, 1.2, /right size/],
  [0.5, 0.8, /counts against the filter/],
  [-0.2, 0.4, /no clear sign/],
  [-1, 2, /too few/],
])("a slope from %f to %f is read as %s", (low, high, words) => {
  expect(slopeVerdict(between(low, high))).toMatch(words);
});

test("the ablation names a block that does harm", () => {
  const block = (label, logLoss) => ({ kind: "block" as const, id: label, label, logLoss, auc: logLoss });
  expect(
    blocksVerdict([block("A", between(1, 2)), block("B", between(-2, -1)), block("C", between(-1, 1))]),
  ).toBe(
    "The model is clearly worse without “A”. It did clearly better without “B”, which counts against our design. For 1 block of the 3, the change is within luck.",
  );
});

test("a map that widens the spread is said to", () => {
  const spread = (before, after) => ({
    before: { observed: before, luck: 0.5 },
    after: { observed: after, luck: 0.5 },
  });
  expect(spreadVerdict(spread(1.7, 0.55), true)).toMatch(/cut .* from 1.70 ft to 0.55 ft.*little else/);
  expect(spreadVerdict(spread(0.6, 0.9), true)).toMatch(/raised .*real differences remain/);
  expect(spreadVerdict(spread(1, 1), false)).toMatch(/no map applied/);
});

test("the clock is blamed only when quick rebounds clearly do worse", () => {
  const [low, high] = [between(0.6, 0.8), between(2, 2.4)];
  expect(reboundVerdict({ early: low, late: high, all: low })).toMatch(/faulty clock/);
  expect(reboundVerdict({ early: high, late: low, all: low })).toMatch(/merging the two lowers/);
  expect(reboundVerdict({ early: low, late: low, all: low })).toMatch(/too close/);
  expect(reboundVerdict({ early: null, late: low, all: low })).toMatch(/too few/);
});

test("settings keep their decimals, and odds stay readable", () => {
  expect([3e-7, -0.05, 1300].map(constant)).toEqual(["0.0000003", "−0.05", "1,300"]);
  expect([0.4, 0.071, 0].map(oneIn)).toEqual(["1 in 2.5", "1 in 14", "under 1 in 1,000"]);
});

test("the table of contents takes second-level headings, as plain text", () => {
  const heading = createElement("h2", { id: "k" }, "Finding ", createElement("em", null, "k"));
  const body = createElement(Fragment, null, heading, "\n", createElement("h3", { id: "deeper" }, "Deeper"));
  expect(headingsOf(body)).toEqual([{ id: "k", text: "Finding k" }]);
});

test("a contour lies where the surface has its value", () => {
  // A ramp that gains 0.2% a foot from the blue line passes 7% at x = 60, and never reaches 20%.
  const bands = contourBands(cross(GRID_XS, GRID_YS, (x) => 20 * (x - 25)));
  const [{ path }] = bands.filter(({ level }) => level === 0.07);
  const xs = path.match(/[ML][\d.]+/g).map((point) => Number(point.slice(1)));
  expect(Math.min(...xs)).toBeCloseTo(60, 1);
  expect(bands.find(({ level }) => level === 0.2)).toMatchObject({ path: "", labelX: null });
});
