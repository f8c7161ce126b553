import { sum } from "d3-array";
import { expect, test } from "vitest";
import { gaussianBlur } from "#lib/stats/gaussian-blur.ts";

const [WIDTH, HEIGHT] = [21, 17];

function blurredPoint(column, row) {
  const grid = new Float64Array(WIDTH * HEIGHT);
  grid[row * WIDTH + column] = 1;
  return gaussianBlur(grid, WIDTH, 2);
}

test("a point becomes the normal density around it", () => {
  const blurred = blurredPoint(10, 8);
  for (const [dx, dy] of [
    [0, 0],
    [2, 0],
    [0, -2],
    [-3, 1],
  ]) {
    expect(blurred[(8 + dy) * WIDTH + 10 + dx]).toBeCloseTo(
      Math.exp(-(dx ** 2 + dy ** 2) / 8) / (8 * Math.PI),
      3,
    );
  }
});

test("nothing is lost over an edge, or wraps round it", () => {
  const blurred = blurredPoint(WIDTH - 1, 0);
  expect(sum(blurred)).toBeCloseTo(1, 12);
  expect(blurred[WIDTH]).toBe(0);
});
