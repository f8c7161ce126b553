import { range, sum } from "d3-array";
import { gaussianKernel } from "./normal.ts";

/** Spreads each value along one axis. Near an edge the kernel is rescaled, so that nothing is lost over it. */
function spread(values: Float64Array, length: number, stride: number, sigma: number): Float64Array {
  const reach = Math.ceil(3 * sigma);
  const kernels = range(length).map((at) => {
    const first = Math.max(0, at - reach);
    const weights = range(first, Math.min(length, at + reach + 1)).map((to) =>
      gaussianKernel(to - at, sigma),
    );
    const total = sum(weights);
    return { offset: (first - at) * stride, weights: weights.map((weight) => weight / total) };
  });
  const result = new Float64Array(values.length);
  for (let index = 0; index < values.length; index++) {
    const { offset, weights } = kernels[Math.floor(index / stride) % length];
    for (let k = 0; k < weights.length; k++)
      result[index + offset + k * stride] += values[index] * weights[k];
  }
  return result;
}

/** Smooths a grid stored row by row, keeping its total. `sigma` is in cells. Separable: O(cells × sigma). */
export function gaussianBlur(values: Float64Array, width: number, sigma: number): Float64Array {
  return spread(spread(values, width, 1, sigma), values.length / width, width, sigma);
}
