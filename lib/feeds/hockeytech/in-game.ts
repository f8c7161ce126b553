import { z } from "zod";
import { PERIOD_SECONDS } from "#lib/hockey/game.ts";
import type { GameClock, Reading } from "#lib/hockey/game-reading.ts";
import { expectGame, validate } from "../errors.ts";
import { text } from "../fields.ts";
import { flag, looseId, periodNumber, summarySchema } from "./schema.ts";

const stateSchema = z.object({
  details: z.object({ id: looseId, started: flag.catch(false), final: flag, status: text.catch("") }),
});
const side = summarySchema.shape.homeTeam.pick({ stats: true });
const scoreSchema = z.object({ homeTeam: side, visitingTeam: side });

/** From a status such as `In Progress (12:34 remaining in 2nd)`. Any other wording gives no clock. */
function clockOf(status: string): GameClock {
  if (/final/i.test(status)) return { phase: "over", time: null };
  if (/\b(SO|shootout)\b/i.test(status)) return { phase: "shootout", time: null };
  const match = /(\d+):(\d\d) remaining in (?:([123])(?:st|nd|rd)|(OT\d*))\)/.exec(status);
  const period = periodNumber.safeParse(match?.[3] ?? match?.[4]).data;
  if (!match || !period) return { phase: "playing", time: null };
  const secondsLeft = Math.min(60 * Number(match[1]) + Number(match[2]), PERIOD_SECONDS);
  return { phase: secondsLeft > 0 ? "playing" : "intermission", time: { period, secondsLeft } };
}

/** A summary's score and clock, or null for a game that has not begun. Throws `FeedError` for a bad reply. */
export function readHockeyTechScore(json: unknown, id: number): Omit<Reading, "game"> | null {
  const { started, final, status } = expectGame(validate(stateSchema, json, "game summary").details, id);
  if (!started && !final) return null;
  const { homeTeam, visitingTeam } = validate(scoreSchema, json, "game summary");
  return {
    clock: final ? { phase: "final", time: null } : clockOf(status),
    score: { home: homeTeam.stats.goals, away: visitingTeam.stats.goals },
  };
}
