import { expect, test } from "vitest";
import { correctBehindNet, FRESH_CORRECTION, learnBehindNet } from "#lib/walk/behind-net.ts";

test("only shots from behind the goal line teach the correction, and only they receive it", () => {
  // A save from behind the net, then goals from the goal line and the slot, all at even chances.
  const shots = { length: 3, distance: [8, 8, 8], angle: [2.5, Math.PI / 2, 0], goal: [0, 1, 1] };
  const zeros = () => new Float64Array(3);
  const learned = learnBehindNet(FRESH_CORRECTION, shots, zeros(), zeros());
  expect(learned.mean).toBeCloseTo(-0.5 / (1 / 0.06 + 0.25), 12);
  expect(FRESH_CORRECTION.mean).toBe(0);

  const logits = zeros();
  correctBehindNet(learned, shots, logits);
  expect([...logits]).toEqual([learned.mean, 0, 0]);
});
