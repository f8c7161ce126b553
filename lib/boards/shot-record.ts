import { z } from "zod";
import { GAME_TYPES, SHOT_TYPES } from "#lib/hockey/game.ts";
import { STRENGTHS } from "#lib/hockey/strength.ts";
import { SHOT_KINDS } from "#lib/xg/shots.ts";
import { everyGameFilters, metricFilters } from "./filters.ts";
import { idParam } from "./params.ts";

export const shotFilters = everyGameFilters.extend({
  strength: metricFilters.shape.strength,
  game: idParam.optional().describe("One game's id."),
  shooter: idParam.optional().describe("The shooter's id."),
  goalie: idParam.optional().describe("The goalie's id."),
});

const flag = z.literal([0, 1]);
const maybe = z.number().nullable();

/** A shot as the API and the export give it, in column order. */
export const shotRecord = z.object({
  game_id: z.int(),
  event_id: z.int(),
  game_type: z.enum(GAME_TYPES),
  game_seconds: z.int(),
  shooter_id: z.int().nullable(),
  goalie_id: z.int().nullable(),
  strength: z.string().describe("The skater pair, the shooter's side first."),
  x: maybe.describe("Feet, attacking the net at x = 89."),
  y: maybe,
  goal: flag,
  kind: z.enum(SHOT_KINDS),
  xg_unadjusted: z.number(),
  xg_shooter_adj: z.number(),
  xg_goalie_adj: z.number(),
  xg_fully_adj: z.number(),
  season: z.string(),
  date: z.iso.date(),
  period: z.int(),
  team: z.string(),
  opponent: z.string(),
  is_home: flag,
  shooter: z.string().nullable(),
  goalie: z.string().nullable(),
  situation: z.enum(STRENGTHS).nullable().describe("The narrowest strength filter; null for a penalty shot."),
  lead: z.int(),
  shot_type: z.enum(SHOT_TYPES),
  on_goal: flag,
  distance: maybe.describe("Feet, after the rink map."),
  angle: maybe.describe("Radians, after the rink map."),
  prior_event: z.string().nullable(),
  xg_on_goal: maybe,
  base_logit: z.number(),
  environment: z.number(),
  shooter_talent: z.number(),
  goalie_talent: z.number(),
  bootstrap: flag.describe("Scored by a fit that had seen this game."),
});

export type ShotFilters = z.output<typeof shotFilters>;
export type ShotRecord = z.output<typeof shotRecord>;
export const XG_DECIMALS = 9;
