import { sortFloats } from "../sort-floats.ts";
import { CATEGORY_LIMIT } from "./forest.ts";

/** How a feature's values become bytes. Bins run from 0 to `count - 1`, and bin `count` holds NaN. */
export interface Binning {
  count: number;
  /** Each bin's upper bound, inclusive; null when the bins are category codes. */
  edges: Float64Array | null;
}

const SAMPLE_SIZE = 20_000;
const ABOVE_ANY_FLOAT32 = 1e39;
const LOOKUP_CELLS = 4096;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Bins of about equal counts; a value that is common gets one to itself. */
export function numericBinning(values: Float32Array, maxBins: number): Binning {
  const sample = sortedSample(values);
  let distinct = 0;
  for (let at = 0; at < sample.length; at++) if (at === 0 || sample[at] !== sample[at - 1]) distinct++;

  const edges: number[] = [];
  let binStart = 0;
  for (let at = 1; at < sample.length && edges.length < maxBins - 1; at++) {
    if (sample[at] === sample[at - 1]) continue;
    const binsLeft = maxBins - edges.length;
    const share = (sample.length - binStart) / binsLeft;
    const nextIsCommon = sample[Math.min(at + Math.ceil(share), sample.length - 1)] === sample[at];
    if (distinct <= binsLeft || at - binStart >= share || nextIsCommon) {
      edges.push(shortNumberBetween(sample[at - 1], sample[at]));
      binStart = at;
    }
    distinct--;
  }
  return { count: edges.length + 1, edges: Float64Array.of(...edges, ABOVE_ANY_FLOAT32) };
}

export function categoryBinning(values: Float32Array, feature: number): Binning {
  let count = 1;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value)) continue;
    if (!Number.isInteger(value) || value < 0 || value >= CATEGORY_LIMIT) {
      throw new RangeError(`Feature ${feature} has the category ${value}; codes run from 0 to 254.`);
    }
    if (value >= count) count = value + 1;
  }
  return { count, edges: null };
}

export function writeBins({ count, edges }: Binning, values: Float32Array, bins: Uint8Array): void {
  if (!edges) {
    for (let row = 0; row < values.length; row++) bins[row] = Number.isNaN(values[row]) ? count : values[row];
    return;
  }
  // An even grid says where to start looking, which beats a binary search's unpredictable branches.
  const low = edges[0];
  const scale = count > 2 ? (LOOKUP_CELLS - 1) / (edges[count - 2] - low) : 0;
  const cellOf = (value: number) => {
    const cell = (value - low) * scale;
    return cell > 0 ? (cell < LOOKUP_CELLS ? cell | 0 : LOOKUP_CELLS - 1) : 0;
  };
  const firstBin = new Uint8Array(LOOKUP_CELLS);
  for (let bin = 0; bin < count - 1; bin++) firstBin.fill(bin + 1, cellOf(edges[bin]) + 1);

  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isFinite(value)) {
      let bin = firstBin[cellOf(value)];
      bin += +(value > edges[bin]);
      while (value > edges[bin]) bin++;
      bins[row] = bin;
    } else if (Number.isNaN(value)) bins[row] = count;
    else throw new RangeError(`Row ${row} has an infinite feature; use NaN for a missing value.`);
  }
}

function sortedSample(values: Float32Array): Float32Array {
  const sample = new Float32Array(Math.min(values.length, SAMPLE_SIZE));
  const stride = values.length / sample.length;
  let kept = 0;
  for (let at = 0; at < sample.length; at++) {
    // The jitter keeps a pattern in the rows from falling in step with the stride.
    const value = values[Math.floor((at + ((at * GOLDEN_RATIO) % 1)) * stride)];
    if (Number.isFinite(value)) sample[kept++] = value;
  }
  return sortFloats(sample.subarray(0, kept));
}

/** Near the midpoint, with few digits, to keep stored forests small and readable. */
function shortNumberBetween(low: number, high: number): number {
  const middle = (low + high) / 2;
  for (let digits = 2; digits < 12; digits++) {
    const rounded = Number(middle.toPrecision(digits));
    if (Math.abs(rounded - middle) <= (high - low) / 4) return rounded + 0;
  }
  return middle;
}
