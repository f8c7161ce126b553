"use client";

import { contours } from "d3-contour";
import { curveBasisClosed, line } from "d3-shape";
import { divergingColor } from "#components/charts/colors.ts";
import { ColorRamp } from "#components/charts/legend.tsx";
import { useFigureData } from "#components/figure/figure-data.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import { cellCentre, HEAT_GRID, HEAT_UNIT } from "#lib/totals/heat-map.ts";
import { Rink } from "./rink.tsx";

/** Each shade begins at this many steps from zero. */
const LEVELS = [
  { steps: 1, shade: 0.14 },
  { steps: 2, shade: 0.3 },
  { steps: 4, shade: 0.52 },
  { steps: 8, shade: 0.76 },
  { steps: 15, shade: 1 },
];

const { cell, left, bottom, width, height } = HEAT_GRID;
const tracer = contours().size([width, height]);
// d3 puts a cell's value half a cell in from its corner.
const outline = line<number[]>(
  ([column]) => left + cell * (column - 0.5),
  ([, row]) => bottom + cell * (row - 0.5),
)
  .curve(curveBasisClosed)
  .digits(1);

function above(values: number[], threshold: number): string {
  if (values.every((value) => value < threshold)) return "";
  const rings = tracer.contour(values, threshold).coordinates.flat();
  return rings.map((ring) => outline(ring.slice(1))).join("");
}

interface Props {
  label: string;
  /** On `HEAT_GRID`. */
  values: number[];
  /** The least value that is shaded. */
  step: number;
  /** Which sign is drawn blue. */
  good: 1 | -1;
  /** The heading of the values in CSV. */
  measure: string;
}

/** Where a smoothed figure lies above and below zero, on the attacking zone. */
export function HeatMap({ label, values, step, good, measure }: Props) {
  useFigureData(label, () => ({
    header: ["x", "y", measure],
    rows: values.map((value, i) => [cellCentre(i).x, cellCentre(i).y, roundTo(value * HEAT_UNIT, 4)]),
  }));
  const bands = [1, -1].flatMap((sign) => {
    const signed = values.map((value) => sign * value);
    return LEVELS.map(({ steps, shade }) => ({
      d: above(signed, steps * Math.max(1, step)),
      fill: divergingColor(sign * good * shade),
    }));
  });
  return (
    <Rink
      view="half"
      label={label}
      underlay={bands.map(({ d, fill }) => d && <path key={fill} d={d} fill={fill} fillRule="evenodd" />)}
    />
  );
}

interface KeyProps extends Pick<Props, "good"> {
  from: string;
  to: string;
}

export function HeatKey({ good, from, to }: KeyProps) {
  const shades = LEVELS.map(({ shade }) => shade);
  const ramp = [...shades.map((shade) => -shade).reverse(), 0, ...shades];
  return (
    <div className="space-y-1">
      <ColorRamp colors={ramp.map((shade) => divergingColor(good * shade))} from={from} to={to} />
      <p className="text-xs text-muted">The stronger the colour, the bigger the difference.</p>
    </div>
  );
}
