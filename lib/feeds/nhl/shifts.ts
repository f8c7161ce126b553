import { z } from "zod";
import { validate } from "../errors.ts";
import { clockSeconds, GAME_LIMITS, list } from "../fields.ts";
import type { ShiftChart } from "../shift-chart.ts";

/** The chart's other rows are goals. */
export const SHIFT_TYPE_CODE = 517;

const chartSchema = z.compile(
  z.object({
    estimated: z.boolean().default(false),
    data: list(
      z.object({
        gameId: z.int(),
        teamId: z.int().nullish(),
        playerId: z.int().nullish(),
        period: z.int(),
        startTime: z.string().nullish(),
        endTime: z.string().nullish(),
        duration: z.string().nullish(),
        typeCode: z.int(),
      }),
      GAME_LIMITS.shifts,
    ),
  }),
);

export function parseNhlShifts(json: unknown): ShiftChart {
  const { estimated, data } = validate(chartSchema, json, "shift chart");
  return {
    source: estimated ? "estimated" : "recorded",
    rows: data
      .filter((row) => row.typeCode === SHIFT_TYPE_CODE)
      .map((row) => ({
        gameId: row.gameId,
        teamId: row.teamId ?? null,
        playerId: row.playerId ?? 0,
        period: row.period,
        start: clockSeconds(row.startTime),
        end: clockSeconds(row.endTime),
        duration: clockSeconds(row.duration),
      })),
  };
}
