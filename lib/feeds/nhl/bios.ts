import { z } from "zod";
import type { Bio } from "../adapter.ts";
import { FeedError, validate } from "../errors.ts";
import { day, GAME_LIMITS, id, list } from "../fields.ts";

const biosSchema = z.object({
  total: z.int().optional(),
  data: list(
    z.object({
      playerId: id,
      shootsCatches: z.enum(["L", "R"]).nullable().catch(null),
      birthDate: day.nullable().catch(null),
    }),
    GAME_LIMITS.bios,
  ),
});

/** Reads a skater or goalie bios reply. The reply does not say which season it is for. */
export function parseNhlBios(json: unknown): Bio[] {
  const { data, total = 0 } = validate(biosSchema, json, "bios file");
  if (data.length < total) {
    throw new FeedError(`holds ${data.length} of ${total} players: ask for it with limit=-1`);
  }
  return data.map(({ playerId, shootsCatches, birthDate }) => ({ playerId, hand: shootsCatches, birthDate }));
}
