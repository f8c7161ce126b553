import { z } from "zod";
import { PERIOD_SECONDS, type Side } from "#lib/hockey/game.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { STRENGTHS, skaterPair } from "#lib/hockey/strength.ts";
import { type Attack, LINGER_SECONDS, substintsOf } from "#lib/ratings/substints.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import type { Variant } from "#lib/xg/variants.ts";
import {
  asFlag,
  flagField,
  GAME_FIELDS,
  type GameWithShots,
  onIceText,
  PLAYERS_ON_FIELDS,
} from "./play-records.ts";
import { XG_DECIMALS } from "./shot-record.ts";

const LIKEWISE = "The same for the visitors.";

/** A substint as the API and the export give it, in column order. It holds all that RAPM is fitted on. */
export const stintRecord = z.object({
  game_id: z.int().describe("The league's id for the game."),
  stint_id: z.int().describe("Its place in the game, from 1."),
  ...GAME_FIELDS,
  period: z.int().describe("From 1. Overtime is 4 and up."),
  start: z.int().describe("Seconds since the opening faceoff."),
  seconds: z.int().describe("Its length."),
  strength: z.string().describe("Skaters a side, such as 5v4, the home team's first."),
  situation: z.enum(STRENGTHS).describe("5v5, ev (other even strength), pp, pk or en, for the home team."),
  home_score: z.int().describe("The home team's goals before the stint."),
  away_score: z.int().describe(LIKEWISE),
  starts_at_faceoff: flagField.describe("1 if it begins with a faceoff."),
  zone_start: z
    .enum(["offensive", "neutral", "defensive"])
    .nullable()
    .describe(
      `offensive, neutral or defensive, for the home team, if it begins under ${LINGER_SECONDS} seconds after a faceoff.`,
    ),
  ...PLAYERS_ON_FIELDS,
  home_attempts: z.int().describe("The home team's shot attempts, blocked ones included."),
  away_attempts: z.int().describe(LIKEWISE),
  home_goals: z.int().describe("The home team's goals in the stint."),
  away_goals: z.int().describe(LIKEWISE),
  home_xg: z
    .number()
    .describe("The home team's expected goals: adjusted for the shooter, or as variant says."),
  away_xg: z.number().describe(LIKEWISE),
  home_after_power_play: flagField.describe(
    `1 at 5v5 if the home team's power play ran out under ${LINGER_SECONDS} seconds before, with no faceoff since.`,
  ),
  away_after_power_play: flagField.describe(LIKEWISE),
  home_played_yesterday: flagField.describe("1 if the home team had a game the day before."),
  away_played_yesterday: flagField.describe(LIKEWISE),
});

export function stintRecords(
  { game, shots }: GameWithShots,
  variant: Variant,
  playedYesterday: Record<Side, boolean>,
): z.output<typeof stintRecord>[] {
  const xg = Float64Array.from(game.events, ({ id }) => shots.get(id)?.[variant] ?? 0);
  const season = seasonLabel(game.season);
  const goals = game.events.filter(({ type }) => type === "goal");
  const scoreAt = (start: number, side: Side) =>
    goals.filter((goal) => goal.side === side && goal.second <= start).length;
  const onIce = ({ skaters }: Attack) => onIceText(skaters.map((spot) => game.roster[spot].playerId));

  return substintsOf({ game, xg, unadjustedXg: xg }).substints.map(
    ({ start, end, home, away, startsAtFaceoff }, index) => ({
      game_id: game.id,
      stint_id: index + 1,
      season,
      date: game.date,
      game_type: game.type,
      home: game.home.abbrev,
      away: game.away.abbrev,
      period: Math.floor(start / PERIOD_SECONDS) + 1,
      start,
      seconds: end - start,
      strength: skaterPair(home.count, away.count),
      situation: home.situation,
      home_score: scoreAt(start, "home"),
      away_score: scoreAt(start, "away"),
      starts_at_faceoff: asFlag(startsAtFaceoff),
      zone_start: home.zone,
      home_on_ice: onIce(home),
      away_on_ice: onIce(away),
      home_goalie_id: home.goalieId,
      away_goalie_id: away.goalieId,
      shifts: game.shiftSource,
      home_attempts: home.attempts,
      away_attempts: away.attempts,
      home_goals: home.goals,
      away_goals: away.goals,
      home_xg: roundTo(home.xg, XG_DECIMALS),
      away_xg: roundTo(away.xg, XG_DECIMALS),
      home_after_power_play: asFlag(home.afterPowerPlay),
      away_after_power_play: asFlag(away.afterPowerPlay),
      home_played_yesterday: asFlag(playedYesterday.home),
      away_played_yesterday: asFlag(playedYesterday.away),
    }),
  );
}
