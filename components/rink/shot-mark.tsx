import type { SVGProps } from "react";
import { COLORS } from "#components/charts/colors.ts";
import { roundTo } from "#lib/stats/round-to.ts";

/** In feet. Area follows the chance of a goal, above a floor that keeps long shots visible. */
export function markRadius(xg: number, scale: number): number {
  return roundTo(scale * Math.sqrt(0.012 + Math.min(xg, 0.6)), 2);
}

/** A goal is solid, and any other shot an outline. Set on a circle, or on a group of them. */
export function markStyle(
  goal: boolean,
  color: string,
): Pick<SVGProps<SVGElement>, "fill" | "fillOpacity" | "stroke" | "strokeOpacity" | "strokeWidth"> {
  return goal
    ? { fill: color, stroke: COLORS.paper, strokeWidth: 0.22 }
    : { fill: color, fillOpacity: 0.14, stroke: color, strokeOpacity: 0.8, strokeWidth: 0.2 };
}
