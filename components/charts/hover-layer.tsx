"use client";

import { useRouter } from "next/navigation";
import { type PointerEvent, useState } from "react";
import { clamp } from "#lib/stats/clamp.ts";
import type { Frame } from "./frame.ts";

/** What a chart says about the place under the pointer. */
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

export type Reader = (x: number, y: number) => Reading | null;

const TIP_WIDTH = 232;

/** Keeps its own state, so that moving the pointer never draws the chart again. */
export function HoverLayer({ frame, read }: { frame: Frame; read: Reader }) {
  const router = useRouter();
  const [reading, setReading] = useState<Reading | null>(null);
  const follow = (event: PointerEvent) => {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    setReading(read(event.clientX - left, event.clientY - top));
  };
  return (
    <div
      aria-hidden
      data-export="skip"
      className={`absolute inset-0 touch-pan-y touch-pinch-zoom ${reading?.href ? "cursor-pointer" : ""}`}
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerCancel={() => setReading(null)}
      // A finger leaves as it lifts, and a tap is for reading, not for going.
      onPointerLeave={(event) => event.pointerType === "mouse" && setReading(null)}
      onPointerUp={({ pointerType, button }) => {
        if (pointerType === "mouse" && button === 0 && reading?.href) router.push(reading.href);
      }}
    >
      {reading && <Tip frame={frame} reading={reading} />}
    </div>
  );
}

function Tip({ frame: { plot, width, height }, reading }: { frame: Frame; reading: Reading }) {
  const { x, y } = reading;
  const room = (distance: number) => clamp(distance + 14, 0, width - TIP_WIDTH);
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
        style={{ ...place, maxWidth: TIP_WIDTH }}
      >
        <p className="font-semibold">{reading.title}</p>
        {reading.rows.map((row) => (
          <p key={row.label} className="flex justify-between gap-3">
            <span className="text-muted" style={{ color: row.color }}>
              {row.label}
            </span>
            <span className="whitespace-nowrap tabular-nums">{row.value}</span>
          </p>
        ))}
      </div>
    </>
  );
}
