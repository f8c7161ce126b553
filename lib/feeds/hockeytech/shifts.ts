import { z } from "zod";
import { type Game, periodLength } from "#lib/hockey/game.ts";
import { validate } from "../errors.ts";
import { clockSeconds, GAME_LIMITS, list } from "../fields.ts";
import type { ShiftChart } from "../shift-chart.ts";
import { looseId, periodNumber } from "./schema.ts";

const clock = z.string().nullish();
const bench = list(
  z.object({
    player_id: looseId,
    shifts: list(z.object({ period: periodNumber, start_time: clock, end_time: clock, length: clock }), 200),
  }),
  GAME_LIMITS.roster / 2,
).default([]);

export const shiftsSchema = z.object({
  SiteKit: z.object({
    Parameters: z.object({ game_id: looseId }),
    // PHP writes an empty object as an empty list.
    Gameshifts: z.union([
      z.tuple([]).transform(() => ({ home: [], visitor: [] })),
      z.object({ home: bench, visitor: bench }),
    ]),
  }),
});

/** Reads a `gameshifts` reply, whose clock counts down. */
export function parseHockeyTechShifts(json: unknown, game: Game): ShiftChart {
  const { Parameters, Gameshifts } = validate(shiftsSchema, json, "shift chart").SiteKit;
  const rowsOf = (players: z.output<typeof bench>, teamId: number) =>
    players.flatMap(({ player_id, shifts }) =>
      shifts.map(({ period, start_time, end_time, length }) => ({
        gameId: Parameters.game_id,
        teamId,
        playerId: player_id,
        period,
        start: periodLength(period, game.type) - clockSeconds(start_time),
        end: periodLength(period, game.type) - clockSeconds(end_time),
        duration: clockSeconds(length),
      })),
    );
  return {
    source: "recorded",
    rows: [...rowsOf(Gameshifts.home, game.home.id), ...rowsOf(Gameshifts.visitor, game.away.id)],
  };
}
