import { range } from "d3-array";
import type { Axis } from "#components/charts/axis.ts";
import { PERIOD_SECONDS, REGULATION_SECONDS } from "#lib/hockey/game.ts";

export const WIN_AXIS: Axis = { format: "percent0", domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1] };

/** Minutes of play, marked at each intermission. A game that is on has room for the rest of regulation. */
export function gameClockAxis(played: number): Axis {
  const seconds = Math.max(played, REGULATION_SECONDS);
  const ticks = range(0, seconds + 1, PERIOD_SECONDS).map((second) => second / 60);
  return {
    label: "Minutes played",
    format: "clock",
    domain: [0, seconds / 60],
    ticks: ticks.map((value) => ({ value, label: String(value) })),
  };
}
