"use client";

import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";

type Kit = typeof import("./kit.ts");

/** Holds a chart's height open from the first paint, and draws it once its width is known and the kit has come. */
export function ChartBox({
  height,
  children,
}: {
  height: number;
  children: (width: number, kit: Kit) => ReactNode;
}) {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [kit, setKit] = useState<Kit>();
  useEffect(() => void import("./kit.ts").then(setKit), []);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry.contentRect.width)));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} data-chart className="relative w-full font-sans" style={{ height }}>
      {kit && width > 0 && children(width, kit)}
    </div>
  );
}
