"use client";

import { useRouter } from "next/navigation";
import { type KeyboardEvent, type PointerEvent, useState } from "react";
import { useEmbeddedChart } from "#components/figure/embedding.tsx";
import { clamp } from "#lib/stats/clamp.ts";
import type { Frame } from "./frame.ts";
import { stepByKey } from "./step-key.ts";

/** What a chart says about one place in it. */
export interface Reading {
  x: number;
  y: number;
  title: string;
  rows: { label: string; value: string; color?: string }[];
  /** Places to ring. */
  marks: { x: number; y: number; color: string }[];
  crosshair?: boolean;
  href?: string;
}

export interface Readings {
  /** What is under the pointer. */
  read: (x: number, y: number) => Reading | null;
  /** Every reading, in the order that the arrow keys reach them. Each is worked out only when reached. */
  stops: readonly (() => Reading)[];
}

const TIP_WIDTH = 232;

function spoken({ title, rows }: Reading): string {
  return [title, ...rows.map(({ label, value }) => `${label} ${value}`)].join("; ");
}

/**
 * The tooltip, by pointer or by keyboard. It is a slider so that a screen reader speaks each stop, and keeps its
 * own state so that moving never draws the chart again.
 */
export function HoverLayer({ frame, read, stops }: Readings & { frame: Frame }) {
  const router = useRouter();
  const isFramed = useEmbeddedChart() !== null;
  const open = (href: string) => (isFramed ? window.open(href) : router.push(href));
  const [reading, setReading] = useState<Reading | null>(null);
  const [reached, setReached] = useState(0);
  if (stops.length === 0) return null;
  // A filter can leave the chart with fewer stops than it had.
  const at = Math.min(reached, stops.length - 1);
  const follow = (event: PointerEvent) => {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    setReading(read(event.clientX - left, event.clientY - top));
  };
  const press = (event: KeyboardEvent) => {
    if (event.key === "Escape") setReading(null);
    if (event.key === "Enter" && reading?.href) open(reading.href);
    const next = stepByKey(event, at, stops.length);
    if (next === undefined) return;
    event.preventDefault();
    setReached(next);
    setReading(stops[next]());
  };
  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label="Chart values"
      aria-valuemin={1}
      aria-valuemax={stops.length}
      aria-valuenow={at + 1}
      aria-valuetext={reading ? spoken(reading) : "Arrow keys step through them"}
      onKeyDown={press}
      // A tap gives focus too, and has already chosen its reading.
      onFocus={({ target }) => target.matches(":focus-visible") && setReading(stops[at]())}
      onBlur={() => setReading(null)}
      data-export="skip"
      className={`absolute inset-0 touch-pan-y touch-pinch-zoom ${reading?.href ? "cursor-pointer" : ""}`}
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerCancel={() => setReading(null)}
      // A finger leaves as it lifts, and a tap is for reading, not for going.
      onPointerLeave={(event) => event.pointerType === "mouse" && setReading(null)}
      onPointerUp={({ pointerType, button }) => {
        if (pointerType === "mouse" && button === 0 && reading?.href) open(reading.href);
      }}
    >
      {reading && <Tip frame={frame} reading={reading} />}
    </div>
  );
}

function Tip({ frame: { plot, width, height }, reading }: { frame: Frame; reading: Reading }) {
  const { x, y } = reading;
  const maxWidth = Math.min(TIP_WIDTH, width);
  const room = (distance: number) => clamp(distance + 14, 0, width - maxWidth);
  const place = {
    ...(x < width / 2 ? { left: room(x) } : { right: room(width - x) }),
    ...(y < height / 2 ? { top: y + 12 } : { bottom: height - y + 12 }),
  };
  return (
    <>
      {reading.crosshair && (
        <div
          className="absolute w-px bg-faint"
          style={{ left: x, top: plot.top, height: plot.bottom - plot.top }}
        />
      )}
      {reading.marks.map((mark) => (
        <div
          key={`${mark.color} ${mark.x} ${mark.y}`}
          className="absolute size-3 -translate-1/2 rounded-full border-2 border-paper"
          style={{ left: mark.x, top: mark.y, background: mark.color }}
        />
      ))}
      <div
        className="pointer-events-none absolute z-10 w-max rounded border bg-raised px-2.5 py-2 text-xs shadow-lg"
        style={{ ...place, maxWidth }}
      >
        <p className="font-semibold">{reading.title}</p>
        {reading.rows.map((row) => (
          <p key={row.label} className="flex flex-wrap justify-between gap-x-3">
            <span className="text-muted" style={{ color: row.color }}>
              {row.label}
            </span>
            <span className="tabular-nums">{row.value}</span>
          </p>
        ))}
      </div>
    </>
  );
}
