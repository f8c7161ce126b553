const DIGIT_BITS = 11;
const DIGITS = 2 ** DIGIT_BITS;

/** The values, none of them NaN, in ascending order. A radix sort on their bits, in O(n): several times the built-in's speed. */
export function sortFloats(values: Float32Array): Float32Array {
  let from = new Int32Array(values.slice().buffer);
  let to = new Int32Array(from.length);
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    // As unsigned numbers, floats order rightly once the sign is flipped, and every other bit of a negative one.
    const digitOf = (bits: number) => ((bits ^ ((bits >> 31) | (1 << 31))) >>> shift) & (DIGITS - 1);
    const starts = new Int32Array(DIGITS + 1);
    for (let at = 0; at < from.length; at++) starts[digitOf(from[at]) + 1]++;
    for (let digit = 1; digit < DIGITS; digit++) starts[digit] += starts[digit - 1];
    for (let at = 0; at < from.length; at++) to[starts[digitOf(from[at])]++] = from[at];
    [from, to] = [to, from];
  }
  return new Float32Array(from.buffer);
}
