import { z } from "zod";
import { EVENT_TYPES, SHOT_TYPES } from "#lib/hockey/game.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { stintIndexOfEvents, stintsOf } from "#lib/hockey/stints.ts";
import { STRENGTHS, situationOf, skaterPair } from "#lib/hockey/strength.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import {
  asFlag,
  flagField,
  GAME_FIELDS,
  type GameWithShots,
  onIceText,
  PLAYERS_ON_FIELDS,
} from "./play-records.ts";
import { XG_DECIMALS } from "./shot-record.ts";

const id = z.int().nullable();
const maybe = z.number().nullable();

/** An event as the API and the export give it, in column order. */
export const eventRecord = z.object({
  game_id: z.int().describe("The league's id for the game."),
  event_id: z.int().describe("The event's id within its game, as in shots."),
  ...GAME_FIELDS,
  period: z.int().describe("From 1. Overtime is 4 and up."),
  game_seconds: z.int().describe("Seconds since the opening faceoff."),
  type: z.enum(EVENT_TYPES).describe(`One of ${EVENT_TYPES.join(", ")}. A shot is one that was saved.`),
  team: z
    .string()
    .nullable()
    .describe("The team of player_id. A blocked shot belongs to the team that took it."),
  is_home: flagField.nullable().describe("1 if team is the home team."),
  x: maybe.describe("Feet from centre ice, with team attacking the net at x = 89; the home team, if none."),
  y: maybe.describe("Feet across the ice from its middle."),
  strength: z.string().describe("Skaters a side, such as 5v4: team's first, or else the home team's."),
  situation: z
    .enum(STRENGTHS)
    .nullable()
    .describe("5v5, ev (other even strength), pp, pk or en, for the same side. Blank for a penalty shot."),
  home_score: z.int().describe("The home team's goals before the event."),
  away_score: z.int().describe("The same for the visitors."),
  player_id: id.describe("The shooter, faceoff winner, hitter or offender, or who gave or took the puck."),
  opponent_id: id.describe("The blocker, faceoff loser or player hit, or who drew the penalty."),
  goalie_id: id.describe("The goalie facing an unblocked attempt."),
  assist1_id: id.describe("The primary assist."),
  assist2_id: id.describe("The secondary assist."),
  shot_type: z.enum(SHOT_TYPES).nullable().describe("Such as wrist, slap or tip."),
  penalty_shot: flagField.describe("1 for a penalty shot, which has nobody on the ice."),
  penalty_minutes: z.number().nullable().describe("A penalty's length."),
  reason: z.string().nullable().describe("The league's word for a penalty or stoppage, such as icing."),
  ...PLAYERS_ON_FIELDS,
  xg_unadjusted: maybe.describe("An unblocked attempt's chance of a goal, from shot quality only."),
  xg_shooter_adj: maybe.describe("Adjusted for the shooter. On-ice totals use this one by default."),
  xg_goalie_adj: maybe.describe("Adjusted for the goalie."),
  xg_fully_adj: maybe.describe("Adjusted for both."),
});

/** A game's events, each with the players whom the totals credit with it. */
export function eventRecords({ game, shots }: GameWithShots): z.output<typeof eventRecord>[] {
  const { stints } = stintsOf(game);
  const stintOfEvent = stintIndexOfEvents(game, stints);
  const season = seasonLabel(game.season);
  const score = { home: 0, away: 0 };
  const round = (xg?: number) => (xg === undefined ? null : roundTo(xg, XG_DECIMALS));

  return game.events.map((event, index) => {
    const { side, homeSkaters, awaySkaters } = event;
    const stint = event.penaltyShot ? undefined : stints[stintOfEvent[index]];
    const shot = shots.get(event.id);
    const attacking = (feet: number | null) => (feet && side === "away" ? -feet : feet);
    const record = {
      game_id: game.id,
      event_id: event.id,
      season,
      date: game.date,
      game_type: game.type,
      home: game.home.abbrev,
      away: game.away.abbrev,
      period: event.period,
      game_seconds: event.second,
      type: event.type,
      team: side && game[side].abbrev,
      is_home: side && asFlag(side === "home"),
      x: attacking(event.x),
      y: attacking(event.y),
      strength: side === "away" ? skaterPair(awaySkaters, homeSkaters) : skaterPair(homeSkaters, awaySkaters),
      situation: shot ? shot.situation : situationOf(event, side ?? "home"),
      home_score: score.home,
      away_score: score.away,
      player_id: event.playerId,
      opponent_id: event.opponentId,
      goalie_id: event.goalieId,
      assist1_id: event.assistIds[0] ?? null,
      assist2_id: event.assistIds[1] ?? null,
      shot_type: event.shotType,
      penalty_shot: asFlag(event.penaltyShot),
      penalty_minutes: event.type === "penalty" ? event.penaltyMinutes : null,
      reason: event.reason,
      home_on_ice: stint ? onIceText(stint.homeSkaterIds) : null,
      away_on_ice: stint ? onIceText(stint.awaySkaterIds) : null,
      home_goalie_id: stint?.homeGoalieId ?? null,
      away_goalie_id: stint?.awayGoalieId ?? null,
      shifts: game.shiftSource,
      xg_unadjusted: round(shot?.unadjusted),
      xg_shooter_adj: round(shot?.shooter_adj),
      xg_goalie_adj: round(shot?.goalie_adj),
      xg_fully_adj: round(shot?.fully_adj),
    };
    if (event.type === "goal" && side) score[side]++;
    return record;
  });
}
