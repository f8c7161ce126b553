import { RINK } from "#lib/hockey/rink.ts";

const ZONE_START = 25.5;
const CIRCLE_TOP = RINK.faceoffX - RINK.circleRadius;
const CREASE_HALF_WIDTH = 4;
const { goalLine, halfLength, halfWidth, faceoffX, faceoffY } = RINK;

export interface Zone {
  id: string;
  label: string;
  /** Feet, attacking x = 89, with the shooter's left at positive y. Clip it to the boards when drawing. */
  outline: readonly (readonly [x: number, y: number])[];
}

function box(fromX: number, toX: number, fromY: number, toY: number): Zone["outline"] {
  return [
    [fromX, fromY],
    [toX, fromY],
    [toX, toY],
    [fromX, toY],
  ];
}

function mirrored(outline: Zone["outline"]): Zone["outline"] {
  return outline.map(([x, y]) => [x, -y]);
}

const plateEdge: Zone["outline"] = [
  [CIRCLE_TOP, faceoffY],
  [faceoffX, faceoffY],
  [goalLine, CREASE_HALF_WIDTH],
];
const leftWing: Zone["outline"] = [...plateEdge, [goalLine, halfWidth], [CIRCLE_TOP, halfWidth]];
const leftPoint = box(ZONE_START, CIRCLE_TOP, faceoffY, halfWidth);

/** The counting models' eight areas of the ice. */
export const ZONES = [
  { id: "plate", label: "Home plate", outline: [...plateEdge, ...mirrored(plateEdge).toReversed()] },
  { id: "left-wing", label: "Left wing", outline: leftWing },
  { id: "right-wing", label: "Right wing", outline: mirrored(leftWing) },
  { id: "left-point", label: "Left point", outline: leftPoint },
  { id: "centre-point", label: "Centre point", outline: box(ZONE_START, CIRCLE_TOP, -faceoffY, faceoffY) },
  { id: "right-point", label: "Right point", outline: mirrored(leftPoint) },
  { id: "behind", label: "Behind the net", outline: box(goalLine, halfLength, -halfWidth, halfWidth) },
  { id: "outside", label: "Outside the zone", outline: box(-halfLength, ZONE_START, -halfWidth, halfWidth) },
] as const satisfies readonly Zone[];

export type ZoneId = (typeof ZONES)[number]["id"];

export function zoneOf(x: number, y: number): ZoneId {
  if (x < ZONE_START) return "outside";
  if (x > goalLine) return "behind";
  if (x < CIRCLE_TOP) return Math.abs(y) <= faceoffY ? "centre-point" : y > 0 ? "left-point" : "right-point";
  const narrowing = (Math.max(0, x - faceoffX) * (faceoffY - CREASE_HALF_WIDTH)) / (goalLine - faceoffX);
  return Math.abs(y) <= faceoffY - narrowing ? "plate" : y > 0 ? "left-wing" : "right-wing";
}
