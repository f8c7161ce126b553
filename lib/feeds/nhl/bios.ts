import { z } from "zod";
import type { Hand } from "#lib/hockey/game.ts";
import { FeedError, validate } from "../errors.ts";
import { day, GAME_LIMITS, id } from "../fields.ts";

export interface Bio {
  playerId: number;
  hand: Hand | null;
  birthDate: string | null;
}

const biosSchema = z.object({
  total: z.int().optional(),
  data: z
    .array(
      z.object({
        playerId: id,
        shootsCatches: z.enum(["L", "R"]).nullable().catch(null),
        birthDate: day.nullable().catch(null),
      }),
    )
    .max(GAME_LIMITS.bios),
});

/** Reads a skater or goalie bios reply. The reply does not say which season it is for. */
export function parseNhlBios(json: unknown): Bio[] {
  const { data, total = 0 } = validate(biosSchema, json, "bios file");
  if (data.length < total) {
    throw new FeedError(`holds ${data.length} of ${total} players: ask for it with limit=-1`);
  }
  return data.map(({ playerId, shootsCatches, birthDate }) => ({ playerId, hand: shootsCatches, birthDate }));
}
