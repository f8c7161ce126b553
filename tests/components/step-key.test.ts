import { expect, test } from "vitest";
import { stepByKey } from "#components/charts/step-key.ts";

test("keys step, page and jump without passing either end", () => {
  const keys = ["ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Home", "End"];
  expect(keys.map((key) => stepByKey({ key }, 2, 50))).toEqual([1, 3, 0, 7, 0, 49]);
  expect(stepByKey({ key: "ArrowRight" }, 49, 50)).toBe(49);
});

test("Tab and the browser's own shortcuts are left alone", () => {
  expect(stepByKey({ key: "Tab" }, 2, 50)).toBeUndefined();
  expect(stepByKey({ key: "ArrowLeft", altKey: true }, 2, 50)).toBeUndefined();
});
