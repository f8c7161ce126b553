import { blur2, cross, range } from "d3-array";
import { contours } from "d3-contour";
import { roundTo } from "#lib/stats/round-to.ts";
import { GRID_XS, GRID_YS, type Surface, surfaceValue } from "#lib/validation/methods/surface-grid.ts";

/** The chances of a goal at which a line is drawn. */
export const LEVELS = [0.01, 0.02, 0.04, 0.07, 0.1, 0.15, 0.2, 0.3];
/** Trees move in steps, which would make every line a staircase. */
const BLUR_FEET = 1.5;
const LABEL_FEET = 3.5;
const ACROSS = range(1 - GRID_YS.length, GRID_YS.length);

export interface ContourBand {
  level: number;
  /** In feet, around all the ice that is worth `level` or more. Empty when none is. */
  path: string;
  /** Where it crosses the middle of the ice, if there is room for a label there. */
  labelX: number | null;
}

export function contourBands(surface: Surface): ContourBand[] {
  const data = cross(GRID_XS, ACROSS, (x, y) => surfaceValue(surface, { x, y }));
  blur2({ data, width: ACROSS.length }, BLUR_FEET);
  // The library puts a value at the middle of its cell.
  const inFeet = ([column, row]: number[]) =>
    [GRID_XS[0] + row - 0.5, ACROSS[0] + column - 0.5].map((feet) => roundTo(feet, 1)).join();
  const tracer = contours().size([ACROSS.length, GRID_XS.length]);
  let lastLabel = GRID_XS[0] - 1;
  return LEVELS.map((level) => {
    const rings = tracer.contour(data, level).coordinates.flat();
    const crossing = GRID_XS.find((_, row) => data[row * ACROSS.length + ACROSS.indexOf(0)] >= level);
    const labelX = crossing !== undefined && crossing - lastLabel >= LABEL_FEET ? crossing : null;
    lastLabel = labelX ?? lastLabel;
    return { level, labelX, path: rings.map((ring) => `M${ring.map(inFeet).join("L")}Z`).join("") };
  });
}
