import type { SVGProps } from "react";
import { COLORS } from "./colors.ts";
import { LABEL_SIZE } from "./labels.ts";

/** Text centred on `y`, with a halo that keeps it legible over lines. */
export function ChartText(props: SVGProps<SVGTextElement>) {
  return (
    <text
      dy="0.35em"
      fontSize={LABEL_SIZE}
      fill={COLORS.muted}
      stroke={COLORS.paper}
      strokeWidth={3}
      strokeLinejoin="round"
      paintOrder="stroke"
      {...props}
    />
  );
}
