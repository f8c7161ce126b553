"use client";

import { type ReactNode, useLayoutEffect, useRef, useState } from "react";

/** Holds a chart's height open from the first paint, and draws it once its width is known. */
export function ChartBox({ height, children }: { height: number; children: (width: number) => ReactNode }) {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry.contentRect.width)));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} data-chart className="relative w-full font-sans" style={{ height }}>
      {width > 0 && children(width)}
    </div>
  );
}
