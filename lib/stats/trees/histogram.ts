import { BUNDLES_PER_WORD, type Member, wordsPerRow } from "./bundles.ts";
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
const tables = new Float64Array(BUNDLES_PER_WORD * 256);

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

/** A drawn feature, and where its bundle's table lies. */
interface Reading extends Member {
  tableStart: number;
  tableSize: number;
}

/** What to read out of each word of a row for the current tree; nothing, for a word that can be skipped. */
function planReadings({ bundles, drawnFeatures }: Workspace): Reading[][] {
  const words = Array.from({ length: wordsPerRow(bundles) }, (): Reading[] => []);
  bundles.forEach(({ size, members }, byte) => {
    for (const { feature, bins, placeValue } of members) {
      if (!drawnFeatures.includes(feature)) continue;
      const tableStart = (byte % BUNDLES_PER_WORD) * 256;
      words[Math.floor(byte / BUNDLES_PER_WORD)].push({
        feature,
        bins,
        placeValue,
        tableStart,
        tableSize: size,
      });
    }
  });
  return words;
}

/** Sums the rows `order[from..to)` by bin, for each feature drawn. */
export function buildHistogram(space: Workspace, histogram: Float64Array, from: number, to: number): void {
  const words = planReadings(space);
  histogram.fill(0);
  for (let first = from; first < to; first += CHUNK) {
    const count = Math.min(CHUNK, to - first);
    gather(space, first, count);
    for (let word = 0; word < words.length; word++) {
      if (words[word].length === 0) continue;
      tables.fill(0);
      sumWord(space.byRow, count, word);
      for (const reading of words[word]) unpack(reading, histogram, space.histogramStart[reading.feature]);
    }
  }
}

function gather({ order, derivatives, bundles }: Workspace, first: number, count: number): void {
  const width = wordsPerRow(bundles);
  for (let at = 0; at < count; at++) {
    const row = order[first + at];
    chunkRowStarts[at] = row * width;
    chunkDerivatives[at] = derivatives[row];
  }
}

/** Where training spends its time: one read feeds four tables. */
function sumWord(byRow: Int32Array, count: number, word: number): void {
  for (let at = 0; at < count; at++) {
    const bytes = byRow[(chunkRowStarts[at] + word) | 0];
    const packed = chunkDerivatives[at];
    tables[bytes & 255] += packed;
    tables[256 + ((bytes >> 8) & 255)] += packed;
    tables[512 + ((bytes >> 16) & 255)] += packed;
    tables[768 + (bytes >>> 24)] += packed;
  }
}

/** Adds one feature's share of its bundle's table to the histogram. */
function unpack(reading: Reading, histogram: Float64Array, start: number): void {
  const { bins, tableStart, tableSize } = reading;
  for (let bin = 0, at = start; bin < bins; bin++, at += 2) {
    const packed = bins === tableSize ? tables[tableStart + bin] : sumOverOtherMembers(reading, bin);
    const gradient = Math.floor(packed * (1 / GRADIENT_SHIFT));
    histogram[at] += gradient;
    histogram[at + 1] += packed - gradient * GRADIENT_SHIFT;
  }
}

function sumOverOtherMembers({ bins, placeValue, tableStart, tableSize }: Reading, bin: number): number {
  let sum = 0;
  for (let start = bin * placeValue; start < tableSize; start += bins * placeValue) {
    for (let at = start; at < start + placeValue; at++) sum += tables[tableStart + at];
  }
  return sum;
}
