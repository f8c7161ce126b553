"use client";

import { COLORS } from "#components/charts/colors.ts";
import { useFigureData } from "#components/figure/figure-data.ts";
import { Rink } from "#components/rink/rink.tsx";
import { markRadius, markStyle } from "#components/rink/shot-mark.tsx";
import type { MappedShot } from "#lib/boards/profile.ts";

const SCALE = 2.9;

/** A season's shots on the attacking zone, with the goals on top in `color`. */
export function ShotMap({ label, shots, color }: { label: string; shots: MappedShot[]; color: string }) {
  useFigureData(label, () => ({ header: ["x", "y", "xg", "goal"], rows: shots }));
  const bySize = shots.map((shot, key) => ({ shot, key })).sort((a, b) => b.shot[2] - a.shot[2]);
  return (
    <Rink view="half" label={label}>
      {[0, 1].map((goal) => (
        <g key={goal} {...markStyle(goal === 1, goal ? color : COLORS.muted)} strokeOpacity={goal ? 1 : 0.35}>
          {bySize.map(({ shot: [x, y, xg, scored], key }) =>
            scored === goal ? <circle key={key} cx={x} cy={y} r={markRadius(xg, SCALE)} /> : null,
          )}
        </g>
      ))}
    </Rink>
  );
}
