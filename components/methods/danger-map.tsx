"use client";

import { cross } from "d3-array";
import { type KeyboardEvent, type PointerEvent, type ReactNode, useMemo, useRef, useState } from "react";
import { COLORS, sequentialColor } from "#components/charts/colors.ts";
import { ColorRamp } from "#components/charts/legend.tsx";
import { Figure } from "#components/figure/figure.tsx";
import { Rink, RinkText, rinkPoint } from "#components/rink/rink.tsx";
import { formatNumber } from "#lib/format/format.ts";
import { angleToNet, distanceToNet, RINK } from "#lib/hockey/rink.ts";
import {
  GRID_XS,
  GRID_YS,
  nearestSpot,
  type Spot,
  type Surface,
  surfaceValue,
} from "#lib/validation/methods/surface-grid.ts";
import { degrees } from "#lib/xg/logistic/axes.ts";
import { contourBands, LEVELS } from "./contour-bands.ts";
import { oneIn } from "./words.ts";

const SHADES = LEVELS.map((_, step) => sequentialColor((0.85 * (step + 1) ** 1.3) / LEVELS.length ** 1.3));
const START: Spot = { x: RINK.faceoffX, y: -RINK.faceoffY };
const [NEAR_FEET, FAR_FEET] = [10, 50];
const LONG_STEP = 5;
/** The net is at the top, so the shooter's left is the screen's. */
const MOVES: Record<string, Spot | undefined> = {
  ArrowUp: { x: 1, y: 0 },
  ArrowDown: { x: -1, y: 0 },
  ArrowLeft: { x: 0, y: 1 },
  ArrowRight: { x: 0, y: -1 },
};

interface Props {
  surface: Surface;
  /** Which shots it values. */
  subtitle: string;
  aside?: ReactNode;
}

export function DangerMap({ surface, subtitle, aside }: Props) {
  const inFront = (feet: number) =>
    formatNumber(surfaceValue(surface, { x: RINK.goalLine - feet, y: 0 }), "percent1");
  const rows = useMemo(
    () => cross(GRID_XS, GRID_YS, (x, y) => ({ x, y, xg: surfaceValue(surface, { x, y }) })),
    [surface],
  );
  return (
    <Figure
      id="danger-map"
      title={`Straight on, this shot scores ${inFront(NEAR_FEET)} of the time from ${NEAR_FEET} ft and ${inFront(FAR_FEET)} from ${FAR_FEET} ft`}
      subtitle={subtitle}
      note="For an average shooter and goalie, with the two wings averaged. The contours are lightly smoothed; the reading is not."
      aside={aside}
      csv={rows}
    >
      <MovableShot surface={surface} />
    </Figure>
  );
}

function MovableShot({ surface }: { surface: Surface }) {
  const [spot, setSpot] = useState(START);
  const puck = useRef<SVGGElement>(null);
  const bands = useMemo(() => contourBands(surface), [surface]);
  const xg = surfaceValue(surface, spot);
  const value = formatNumber(xg, "percent1");
  const place = `${formatNumber(distanceToNet(spot.x, spot.y))} ft from the net, at ${degrees(angleToNet(spot.x, spot.y))}`;

  function grab(event: PointerEvent<SVGSVGElement>) {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setSpot(nearestSpot(rinkPoint(event)));
  }
  function drag(event: PointerEvent<SVGSVGElement>) {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) setSpot(nearestSpot(rinkPoint(event)));
  }
  function step(event: KeyboardEvent) {
    const move = MOVES[event.key];
    if (!move || event.altKey || event.metaKey) return;
    event.preventDefault();
    const feet = event.shiftKey ? LONG_STEP : 1;
    setSpot(({ x, y }) => nearestSpot({ x: x + feet * move.x, y: y + feet * move.y }));
  }

  return (
    <div className="grid grid-cols-1 items-start gap-x-8 gap-y-3 sm:grid-cols-[minmax(0,32rem)_minmax(11rem,1fr)]">
      <div className="sm:order-last">
        <p className="font-serif text-3xl font-semibold tabular-nums">{value}</p>
        <p className="mt-1 text-sm tabular-nums">
          {formatNumber(xg, "decimal3")} xG, or {oneIn(xg)}
        </p>
        <p className="text-sm text-muted tabular-nums">{place}</p>
        <p className="mt-2 text-xs text-muted sm:mt-6 print:hidden" data-export="skip">
          Drag the puck or tap the ice. Arrow keys move it a foot, or {LONG_STEP} with Shift.
        </p>
      </div>
      <div className="space-y-3">
        <Rink
          view="half"
          role="group"
          label="The chance of a goal from each place in the attacking zone"
          className="block h-auto w-full cursor-pointer touch-none font-sans select-none"
          onPointerDown={grab}
          onPointerMove={drag}
          onClick={() => puck.current?.focus({ preventScroll: true })}
          underlay={bands.map(({ level, path }, at) => (
            <path
              key={level}
              d={path}
              fill={SHADES[at]}
              fillRule="evenodd"
              stroke={COLORS.high}
              strokeOpacity={0.35}
              strokeWidth={0.15}
            />
          ))}
        >
          {bands.map(
            ({ level, labelX }) =>
              labelX !== null && (
                <RinkText
                  key={level}
                  view="half"
                  x={labelX}
                  y={0}
                  fontSize={2.5}
                  fontWeight={600}
                  fill={COLORS.ink}
                  stroke={COLORS.paper}
                  strokeWidth={0.5}
                  strokeLinejoin="round"
                  paintOrder="stroke"
                >
                  {formatNumber(level, "percent0")}
                </RinkText>
              ),
          )}
          <path
            d={`M${RINK.goalLine},${RINK.netHalfWidth}L${spot.x},${spot.y}L${RINK.goalLine},${-RINK.netHalfWidth}Z`}
            fill={COLORS.ink}
            fillOpacity={0.16}
          />
          <g
            ref={puck}
            role="slider"
            tabIndex={0}
            aria-label="The shot"
            aria-valuemin={0}
            aria-valuemax={1}
            aria-valuenow={xg}
            aria-valuetext={`${value}, ${place}`}
            transform={`translate(${spot.x} ${spot.y})`}
            className="group cursor-grab outline-none active:cursor-grabbing"
            onKeyDown={step}
          >
            <circle
              r={3.4}
              fill={COLORS.low}
              fillOpacity={0.25}
              strokeWidth={0.5}
              className="group-focus-visible:stroke-ink"
            />
            <circle r={1.7} fill={COLORS.low} stroke={COLORS.paper} strokeWidth={0.45} />
          </g>
        </Rink>
        <ColorRamp
          colors={SHADES}
          from={formatNumber(LEVELS[0], "percent0")}
          to={`${formatNumber(LEVELS.at(-1), "percent0")} or more`}
        />
      </div>
    </div>
  );
}
