import { z } from "zod";
import { SHOT_TYPES } from "#lib/hockey/game.ts";
import { STRENGTHS } from "#lib/hockey/strength.ts";
import { SHOT_KINDS } from "#lib/xg/shots.ts";
import { everyGameFilters, metricFilters, playSplits } from "./filters.ts";
import { idParam } from "./params.ts";
import { flagField, GAME_FIELDS } from "./play-records.ts";

export const shotFilters = everyGameFilters.extend({
  strength: metricFilters.shape.strength,
  ...playSplits.shape,
  game: idParam.optional().describe("One game's id."),
  shooter: idParam.optional().describe("The shooter's id."),
  goalie: idParam.optional().describe("The goalie's id."),
});

const maybe = z.number().nullable();

/** A shot as the API and the export give it, in column order. */
export const shotRecord = z.object({
  game_id: z.int().describe("The league's id for the game."),
  event_id: z.int().describe("The event's id within its game."),
  game_type: GAME_FIELDS.game_type,
  game_seconds: z.int().describe("Seconds since the opening faceoff."),
  shooter_id: z.int().nullable().describe("The league's id for the shooter."),
  goalie_id: z.int().nullable().describe("Blank at an empty net."),
  strength: z.string().describe("Skaters a side, such as 5v4, the shooter's side first."),
  x: maybe.describe("Feet, attacking the net at x = 89."),
  y: maybe.describe("Feet across the ice from its middle."),
  goal: flagField.describe("1 for a goal."),
  kind: z.enum(SHOT_KINDS).describe("modelled, empty_net, penalty_shot, or imputed (it has no coordinates)."),
  xg_unadjusted: z.number().describe("The chance of a goal, from shot quality only."),
  xg_shooter_adj: z.number().describe("Adjusted for the shooter."),
  xg_goalie_adj: z.number().describe("Adjusted for the goalie."),
  xg_fully_adj: z.number().describe("Adjusted for both."),
  season: GAME_FIELDS.season,
  date: GAME_FIELDS.date,
  period: z.int().describe("From 1. Overtime is 4 and up."),
  team: z.string().describe("The shooter's team."),
  opponent: z.string().describe("The other team."),
  is_home: flagField.describe("1 if the shooter is at home."),
  shooter: z.string().nullable().describe("The shooter's name."),
  goalie: z.string().nullable().describe("The goalie's name."),
  situation: z
    .enum(STRENGTHS)
    .nullable()
    .describe("5v5, ev (other even strength), pp, pk or en. Blank for a penalty shot."),
  lead: z.int().describe("The shooter's team's lead before the shot."),
  shot_type: z.enum(SHOT_TYPES).describe("Such as wrist, slap or tip."),
  on_goal: flagField.describe("1 for a goal or a save."),
  distance: maybe.describe("Feet to the net, after correcting for the arena's scorers."),
  angle: maybe.describe("Radians, after the same correction."),
  prior_event: z.string().nullable().describe("The type of the event before."),
  xg_on_goal: maybe.describe("The chance of a goal, given that the shot reached the net. Blank for a miss."),
  base_logit: z.number().describe("The log-odds of a goal, from the shot itself."),
  environment: z.number().describe("The log-odds that the league's scoring level adds."),
  shooter_talent: z.number().describe("The log-odds that the shooter adds."),
  goalie_talent: z.number().describe("The log-odds that the goalie takes away."),
  bootstrap: flagField.describe(
    "1 if scored by a fit that had seen this game. Leave these out of tests of accuracy.",
  ),
});

export type ShotFilters = z.output<typeof shotFilters>;
export type ShotRecord = z.output<typeof shotRecord>;
export const XG_DECIMALS = 9;
