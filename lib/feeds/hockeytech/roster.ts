import { z } from "zod";
import type { Bio } from "../adapter.ts";
import { validate } from "../errors.ts";
import { day, list } from "../fields.ts";
import { looseId } from "./schema.ts";

const hand = z.enum(["L", "R"]).nullable().catch(null);
const player = z.object({
  player_id: looseId,
  shoots: hand,
  catches: hand,
  birthdate: day.nullable().catch(null),
});
/** A roster's last entry is a list of the team's staff. */
const staff = z.array(z.unknown()).transform(() => null);

const rosterSchema = z.object({
  SiteKit: z.object({
    Parameters: z.object({ season_id: looseId, team_id: looseId }),
    Roster: list(z.union([player, staff]), 500),
  }),
});

/** Reads a `roster` reply: the only place where the feed gives a player's hand. */
export function parseHockeyTechRoster(json: unknown): { seasonId: number; teamId: number; bios: Bio[] } {
  const { Parameters, Roster } = validate(rosterSchema, json, "roster").SiteKit;
  return {
    seasonId: Parameters.season_id,
    teamId: Parameters.team_id,
    bios: Roster.flatMap((entry) =>
      entry
        ? { playerId: entry.player_id, hand: entry.catches ?? entry.shoots, birthDate: entry.birthdate }
        : [],
    ),
  };
}
