// What the records of events and stints have in common.
import { z } from "zod";
import { GAME_TYPES, type Game } from "#lib/hockey/game.ts";
import type { Situation } from "#lib/hockey/strength.ts";
import type { Variant } from "#lib/xg/variants.ts";

export interface GameWithShots {
  game: Game;
  /** By event id: each unblocked attempt's published values. */
  shots: Map<number, Record<Variant, number> & { situation: Situation | null }>;
}

export const flagField = z.literal([0, 1]);
export const asFlag = (isSo: boolean): 0 | 1 => (isSo ? 1 : 0);

export const GAME_FIELDS = {
  season: z.string().describe("Such as 2023-24."),
  date: z.iso.date().describe("The day of the game."),
  game_type: z.enum(GAME_TYPES).describe("regular or playoffs."),
  home: z.string().describe("The home team's abbreviation."),
  away: z.string().describe("The visitors' abbreviation."),
};

export const PLAYERS_ON_FIELDS = {
  home_on_ice: z.string().nullable().describe("The ids of the home skaters on the ice, with spaces between."),
  away_on_ice: z.string().nullable().describe("The same for the visitors."),
  home_goalie_id: z.int().nullable().describe("The goalie in the home net. Blank if it is empty."),
  away_goalie_id: z.int().nullable().describe("The same for the visitors."),
  shifts: z
    .enum(["recorded", "estimated", "none"])
    .describe("Where the players on the ice come from: recorded shifts, estimated ones, or none."),
};

/** Ascending, so that the same skaters always give the same text. */
export function onIceText(ids: readonly number[]): string | null {
  return ids.toSorted((a, b) => a - b).join(" ") || null;
}
