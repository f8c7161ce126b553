import fc from "fast-check";
import { expect, test } from "vitest";
import { sortFloats } from "#lib/stats/sort-floats.ts";

test("sorts as the built-in does, signed zeros and infinities included", () => {
  const sortsAlike = (values) => {
    expect(sortFloats(values)).toEqual(values.toSorted());
  };
  sortsAlike(Float32Array.of(0, -0, Infinity, -1.5, 1e-40, -Infinity, -2));
  fc.assert(fc.property(fc.float32Array({ noNaN: true, size: "large" }), sortsAlike), { seed: 1 });
});
