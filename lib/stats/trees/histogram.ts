import type { Workspace } from "./workspace.ts";

/*
 * A row's gradient and hessian are rounded to whole numbers and packed into one double, so one addition sums
 * both. Sums of whole numbers are exact in any order: that is why threads cannot change a forest, and why a
 * sibling's histogram can be had by subtraction without error. 2^13 rows of a 14-bit gradient and a 13-bit
 * hessian fill a double's 53 bits, so the tables are unpacked after each chunk of that many.
 */
const CHUNK = 2 ** 13;
const GRADIENT_SHIFT = 2 ** 26;
/** The whole number that stands for a gradient, or a hessian, equal to the heaviest weight. */
export const GRADIENT_UNIT = 2 ** 14 - 1;
export const HESSIAN_UNIT = 4 * (2 ** 13 - 1);
/** Adding and removing this rounds a double to a whole number, with no branch. */
const ROUNDER = 1.5 * 2 ** 52;

// Fixed tables, indexed by a byte, let the compiler drop their bounds checks.
const chunkRowStarts = new Int32Array(CHUNK);
const chunkDerivatives = new Float64Array(CHUNK);
const table0 = new Float64Array(256);
const table1 = new Float64Array(256);
const table2 = new Float64Array(256);
const table3 = new Float64Array(256);
const tables = [table0, table1, table2, table3];

/** The log loss's derivatives for the rows `order[from..to)`. */
export function packDerivatives(space: Workspace, from: number, to: number): void {
  const { order, odds, labels, weights, derivatives } = space;
  const scales = Float64Array.of(1 / space.negativeFraction, 1).map((scale) => scale / space.heaviestWeight);
  for (let at = from; at < to; at++) {
    const row = order[at];
    const label = labels[row];
    const weight = weights[row] * scales[label];
    const probability = 1 - 1 / (1 + odds[row]);
    const gradient = weight * (probability - label) * GRADIENT_UNIT + ROUNDER - ROUNDER;
    const hessian = weight * probability * (1 - probability) * HESSIAN_UNIT + ROUNDER - ROUNDER;
    derivatives[row] = gradient * GRADIENT_SHIFT + hessian;
  }
}

/** Sums the rows `order[from..to)` by bin, for each feature drawn. */
export function buildHistogram(space: Workspace, histogram: Float64Array, from: number, to: number): void {
  const { drawnFeatures: drawn, histogramStart, byRow } = space;
  const last = drawn.length - 1;
  histogram.fill(0);
  for (let first = from; first < to; first += CHUNK) {
    const count = Math.min(CHUNK, to - first);
    gather(space, first, count);
    for (let at = 0; at <= last; at += tables.length) {
      // A short last pass repeats a feature, and discards the repeats.
      const second = drawn[Math.min(at + 1, last)];
      const third = drawn[Math.min(at + 2, last)];
      sumFourFeatures(byRow, count, drawn[at], second, third, drawn[Math.min(at + 3, last)]);
      for (let lane = 0; lane < tables.length; lane++) {
        if (at + lane > last) tables[lane].fill(0);
        else {
          const feature = drawn[at + lane];
          unpack(tables[lane], histogram, histogramStart[feature], histogramStart[feature + 1]);
        }
      }
    }
  }
}

function gather({ order, derivatives, features }: Workspace, first: number, count: number): void {
  for (let at = 0; at < count; at++) {
    const row = order[first + at];
    chunkRowStarts[at] = row * features;
    chunkDerivatives[at] = derivatives[row];
  }
}

function sumFourFeatures(byRow: Uint8Array, count: number, a: number, b: number, c: number, d: number): void {
  for (let at = 0; at < count; at++) {
    const start = chunkRowStarts[at];
    const packed = chunkDerivatives[at];
    table0[byRow[(start + a) | 0]] += packed;
    table1[byRow[(start + b) | 0]] += packed;
    table2[byRow[(start + c) | 0]] += packed;
    table3[byRow[(start + d) | 0]] += packed;
  }
}

function unpack(table: Float64Array, histogram: Float64Array, from: number, to: number): void {
  for (let bin = 0, at = from; at < to; bin++, at += 2) {
    const packed = table[bin];
    const gradient = Math.floor(packed / GRADIENT_SHIFT);
    histogram[at] += gradient;
    histogram[at + 1] += packed - gradient * GRADIENT_SHIFT;
    table[bin] = 0;
  }
}
