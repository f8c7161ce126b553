import { type ReactNode, type SVGProps, useId } from "react";
import { COLORS } from "#components/charts/colors.ts";
import { RINK } from "#lib/hockey/rink.ts";

const {
  halfLength,
  halfWidth,
  cornerRadius,
  goalLine,
  blueLine,
  faceoffX,
  faceoffY,
  circleRadius,
  netHalfWidth,
} = RINK;
const NET_DEPTH = 3.33;
const NEUTRAL_DOT_X = 20;
const EDGE = 0.5;

/** From feet to the screen. Each is its own inverse, which is how `RinkText` stands upright again. */
const TRANSFORMS = { full: "scale(1 -1)", half: "matrix(0 -1 -1 0 0 0)" };

export type RinkView = keyof typeof TRANSFORMS;

interface Props extends Omit<SVGProps<SVGSVGElement>, "from"> {
  label: string;
  /** `full` has x = 89 on the right. `half` has that net at the top, as its attackers see it. */
  view?: RinkView;
  /** Where a half rink is cut, in feet past centre ice. */
  from?: number;
  /** Drawn under the markings and clipped to the boards: heat maps, zones. */
  underlay?: ReactNode;
}

/** A regulation rink, to scale. Children are SVG in feet from centre ice. */
export function Rink({ label, view = "full", from = blueLine - 3, underlay, children, ...svg }: Props) {
  const clipId = useId();
  const frameId = useId();
  const [left, top, width, height] =
    view === "full"
      ? [-halfLength, -halfWidth, 2 * halfLength, 2 * halfWidth]
      : [-halfWidth, -halfLength, 2 * halfWidth, halfLength - from];
  const boards = {
    x: -halfLength,
    y: -halfWidth,
    width: 2 * halfLength,
    height: 2 * halfWidth,
    rx: cornerRadius,
  };
  const frame = { x: left - EDGE, y: top - EDGE, width: width + 2 * EDGE, height: height + 2 * EDGE };
  const viewBox = Object.values(frame).join(" ");
  return (
    <svg role="img" aria-label={label} viewBox={viewBox} className="block h-auto w-full font-sans" {...svg}>
      {/* A download lets drawings overflow, which would show the rest of a half rink. */}
      <clipPath id={frameId}>
        <rect {...frame} />
      </clipPath>
      <g clipPath={`url(#${frameId})`}>
        <g transform={TRANSFORMS[view]} data-rink>
          <clipPath id={clipId}>
            <rect {...boards} />
          </clipPath>
          <g clipPath={`url(#${clipId})`}>
            {underlay}
            <g fill="none" stroke={COLORS.muted} strokeOpacity={0.45} strokeWidth={0.25}>
              <End />
              {view === "full" && <End transform="scale(-1 1)" />}
              <path d={`M0,${-halfWidth}V${halfWidth}`} strokeWidth={1} strokeOpacity={0.25} />
              <circle r={circleRadius} />
            </g>
          </g>
          <rect {...boards} fill="none" stroke={COLORS.muted} strokeWidth={0.35} />
          {children}
        </g>
      </g>
    </svg>
  );
}

function End({ transform }: { transform?: string }) {
  const crease = `M${goalLine},-4H${goalLine - 4.5}A6,6 0 0 0 ${goalLine - 4.5},4H${goalLine}`;
  return (
    <g transform={transform}>
      <path
        d={`M${blueLine + 0.5},${-halfWidth}V${halfWidth}`}
        stroke={COLORS.accent}
        strokeWidth={1}
        strokeOpacity={0.3}
      />
      <path d={`M${goalLine},${-halfWidth}V${halfWidth}`} />
      <path d={crease} fill={COLORS.accent} fillOpacity={0.12} />
      <path
        d={`M${goalLine},${-netHalfWidth}h${NET_DEPTH}v${2 * netHalfWidth}H${goalLine}`}
        strokeOpacity={1}
        strokeLinejoin="round"
        strokeWidth={0.35}
      />
      {[-faceoffY, faceoffY].map((y) => (
        <g key={y}>
          <circle cx={faceoffX} cy={y} r={circleRadius} />
          {[faceoffX, NEUTRAL_DOT_X].map((x) => (
            <circle key={x} cx={x} cy={y} r={1} fill={COLORS.muted} fillOpacity={0.3} stroke="none" />
          ))}
        </g>
      ))}
    </g>
  );
}

interface TextProps extends SVGProps<SVGTextElement> {
  x: number;
  y: number;
  view?: RinkView;
}

/** Upright text centred on a place on the rink. Its size is in feet too. */
export function RinkText({ x, y, view = "full", ...text }: TextProps) {
  const transform = `translate(${x} ${y}) ${TRANSFORMS[view]}`;
  return (
    <text transform={transform} dy="0.35em" textAnchor="middle" fontSize={3} fill={COLORS.muted} {...text} />
  );
}

/** The place, in feet, under a pointer event that a handler on `<Rink>` received. */
export function rinkPoint(event: { currentTarget: Element; clientX: number; clientY: number }) {
  const toScreen = event.currentTarget.querySelector<SVGGElement>("[data-rink]")?.getScreenCTM();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen?.inverse());
  return { x, y };
}
