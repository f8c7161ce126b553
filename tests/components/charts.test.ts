import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { layOut } from "#components/charts/frame.ts";
import { overlaps, placeLabels, spreadLabels, wrapText } from "#components/charts/labels.ts";
import { resolveAxis } from "#components/charts/ticks.ts";

const labelsOf = (axis, values) => resolveAxis(axis, values, 5).ticks.map((tick) => tick.label);
const seeded = { seed: 1, numRuns: 200 };

describe("axes", () => {
  test("ticks keep only the decimals they need", () => {
    expect(labelsOf({ format: "signedPercent1" }, [-0.1, 0.1])).toEqual(["−10%", "−5%", "0%", "+5%", "+10%"]);
    expect(labelsOf({ format: "decimal3" }, [0, 2])).toEqual(["0.0", "0.5", "1.0", "1.5", "2.0"]);
    expect(labelsOf({ format: "integer" }, [0, 2])).toEqual(["0", "1", "2"]);
  });

  test("dates are labelled by year, month or day to suit their span", () => {
    const dates = (...days) => labelsOf({ format: "date" }, days.map(Date.parse));
    expect(dates("2018-10-03", "2024-06-24")).toEqual(["2019", "2020", "2021", "2022", "2023", "2024"]);
    expect(dates("2023-10-10", "2024-02-10")).toEqual(["Nov 2023", "Dec 2023", "Jan 2024", "Feb 2024"]);
    expect(dates("2024-01-02")).toEqual(["Jan 1", "Jan 2", "Jan 3"]);
  });

  test.each([[[]], [[3]], [[0, 0]], [[Number.NaN, 2]]])(
    "%j still gives a domain with room in it",
    (values) => {
      const [low, high] = resolveAxis({}, values, 5).domain;
      expect(high).toBeGreaterThan(low);
    },
  );

  test("crowded ticks are thinned evenly, keeping zero", () => {
    const x = { format: "integer", ticks: [-3000, -2000, -1000, 0, 1000, 2000, 3000] };
    const { ticks } = layOut({ x, y: {}, xs: x.ticks, ys: [0, 1] }, 260, 300).x;
    expect(ticks.map(({ value }) => value)).toEqual([-2000, 0, 2000]);
  });

  test("a reference line is always in view, and a reversed axis runs downward", () => {
    const { y, plot } = layOut(
      { x: {}, y: { reversed: true }, xs: [0, 1], ys: [5, 10], references: [{ y: 0 }] },
      400,
      300,
    );
    expect([y.scale(0), y.scale(10)]).toEqual([plot.top, plot.bottom]);
  });
});

describe("labels", () => {
  test("two that collide move apart equally, and a third stays", () => {
    expect(spreadLabels([102, 100, 200], 10, 0, 300)).toEqual([106, 96, 200]);
  });

  test("line labels keep their order, their distance and their bounds", () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 0, max: 300 }), { minLength: 1, maxLength: 12 }), (wanted) => {
        const placed = spreadLabels(wanted, 15, 0, 300);
        for (const [i, top] of placed.entries()) {
          expect(top).toBeGreaterThanOrEqual(0);
          expect(top).toBeLessThanOrEqual(300);
          for (const [j, other] of placed.entries()) {
            if (i !== j) expect(Math.abs(top - other)).toBeGreaterThan(14.999);
            if (wanted[i] < wanted[j]) expect(top).toBeLessThan(other);
          }
        }
      }),
      seeded,
    );
  });

  test("point labels never overlap", () => {
    const place = fc.integer({ min: 40, max: 160 });
    fc.assert(
      fc.property(fc.array(fc.record({ x: place, y: place }), { maxLength: 25 }), (points) => {
        const markers = points.map((point) => ({ ...point, radius: 4, label: "TOR" }));
        const boxes = placeLabels(markers, { left: 0, top: 0, right: 200, bottom: 200 }).filter(Boolean);
        expect(boxes.filter((a) => boxes.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
        if (points.length === 1) expect(boxes).toHaveLength(1);
      }),
      seeded,
    );
  });

  test("text wraps between words", () => {
    expect(wrapText("Expected goals per 60 minutes", 110)).toEqual(["Expected goals", "per 60 minutes"]);
  });
});
