"use client";

import { ChartBox } from "#components/charts/chart-box.tsx";
import { ChartText } from "#components/charts/chart-text.tsx";
import { COLORS } from "#components/charts/colors.ts";
import { useFigureData } from "#components/figure/figure-data.ts";
import { formatNumber } from "#lib/format/format.ts";
import type { GameStory, SkaterStory } from "#lib/ratings/game-story.ts";
import { gameClockAxis } from "./axes.ts";
import { shiftColor } from "./shift-color.ts";

interface Props {
  team: string;
  /** Top to bottom. */
  skaters: (SkaterStory & { href: string })[];
  goals: GameStory["goals"];
  seconds: number;
}

const ROW = 19;
const BAR = 12;
const AXIS_ROOM = 62;
const NARROW = 560;

/** One team's shifts along the clock, each coloured by how it did against its forecast. */
export function ShiftChart({ team, skaters, goals, seconds }: Props) {
  const label = `${team}'s shifts`;
  useFigureData(label, () => ({
    header: ["skater", "start_seconds", "end_seconds", "xgax"],
    rows: skaters.flatMap(({ name, shifts }) => shifts.map((shift) => [name, ...shift])),
  }));
  const height = skaters.length * ROW + AXIS_ROOM;
  return (
    <ChartBox height={height}>
      {(width, { layOut, Plot }) => {
        const names = skaters.map(({ name }) => (width < NARROW ? name.slice(name.indexOf(" ") + 1) : name));
        const y = { domain: [0, skaters.length] as const, ticks: [], reversed: true, label: team };
        // The same for both teams, so that their clocks line up.
        const left = width < NARROW ? 118 : 152;
        const frame = layOut(
          { x: gameClockAxis(seconds), y, xs: [], ys: [], left, right: 46 },
          width,
          height,
        );
        const across = (second: number) => frame.x.scale(second / 60);
        const readShift = (row: number, [start, end, xgax]: SkaterStory["shifts"][number]) => {
          const { name, href, wpax } = skaters[row];
          const rows = [
            {
              label: "Shift",
              value: `${formatNumber(start / 60, "clock")} to ${formatNumber(end / 60, "clock")}`,
            },
            { label: "Its xGAx", value: formatNumber(xgax, "signed2") },
            { label: "WPAx in the game", value: formatNumber(wpax, "signed2") },
          ];
          return { x: across(end), y: frame.y.scale(row + 0.5), title: name, href, marks: [], rows };
        };
        const read = (pointerX: number, pointerY: number) => {
          const row = Math.floor(frame.y.scale.invert(pointerY));
          const shift = skaters[row]?.shifts.find(
            ([start, end]) => across(start) - 2 <= pointerX && pointerX <= across(end) + 2,
          );
          return shift ? readShift(row, shift) : null;
        };
        const stops = skaters.flatMap(({ shifts }, row) =>
          shifts.map((shift) => () => readShift(row, shift)),
        );
        const overlay = (
          <>
            {skaters.map(({ playerId, shifts, xgax }, row) => {
              const middle = frame.y.scale(row + 0.5);
              return (
                <g key={playerId}>
                  <ChartText x={0} y={middle} fill={COLORS.ink}>
                    {names[row]}
                  </ChartText>
                  {shifts.map(([start, end, value]) => (
                    <rect
                      key={start}
                      x={across(start)}
                      y={middle - BAR / 2}
                      width={across(end) - across(start)}
                      height={BAR}
                      fill={shiftColor(value)}
                    />
                  ))}
                  <ChartText x={width} y={middle} textAnchor="end" fill={COLORS.ink} fontWeight={500}>
                    {formatNumber(xgax, "signed2")}
                  </ChartText>
                </g>
              );
            })}
            {goals.map(({ second, side, scorer }) => (
              <path
                key={`${second} ${scorer}`}
                d={`M${across(second)},${frame.plot.top}V${frame.plot.bottom}`}
                stroke={COLORS.ink}
                strokeDasharray={side === skaters[0].side ? undefined : "2 3"}
              />
            ))}
          </>
        );
        return <Plot label={label} frame={frame} grid="x" read={read} stops={stops} overlay={overlay} />;
      }}
    </ChartBox>
  );
}
