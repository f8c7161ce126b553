import { maxIndex, minIndex, sum } from "d3-array";
import { expect, test } from "vitest";
import { cellCentre, chanceMap, density, HEAT_GRID, HEAT_UNIT, ratesOf } from "#lib/totals/heat-map.ts";

const at = (x, y, weight) => ({ x, y, weight });

test("a map peaks where the shots were, and adds up to them", () => {
  const values = density([at(75, -12, 40)]);
  expect(cellCentre(maxIndex(values))).toEqual({ x: 75, y: -12 });
  expect((sum(values) * HEAT_UNIT * HEAT_GRID.cell ** 2) / 100).toBeCloseTo(40, 2);
});

test("a shot with no place, or from far away, counts toward the rate but is not drawn", () => {
  const rates = ratesOf({ chances: [at(null, null, 1), at(-60, 0, 1)], seconds: 1800 });
  expect(rates.per60).toBe(4);
  expect(sum(rates.density)).toBe(0);
});

test("a team is compared with the league by the hour", () => {
  const league = ratesOf({ chances: [at(72, 21, 20), at(72, -21, 20)], seconds: 36_000 });
  const { excess } = chanceMap({ chances: [at(72, 21, 4)], seconds: 3600 }, league);
  expect([maxIndex(excess), minIndex(excess)].map((index) => cellCentre(index).y)).toEqual([21, -21]);
  expect(chanceMap({ chances: [], seconds: 0 }, league).excess.every(Number.isFinite)).toBe(true);
});
