import { z } from "zod";
import { PERIOD_SECONDS } from "#lib/hockey/game.ts";
import type { GameClock, Reading } from "#lib/hockey/game-reading.ts";
import { expectGame, validate } from "../errors.ts";
import { GAME_LIMITS, peek } from "../fields.ts";
import { GAME_TYPES, parseNhlGameSoFar } from "./game.ts";
import { headerSchema, teamSchema } from "./schema.ts";

const PHASE_BY_STATE: Record<string, GameClock["phase"] | undefined> = {
  LIVE: "playing",
  CRIT: "playing",
  OVER: "over",
  FINAL: "final",
  OFF: "final",
};

const side = teamSchema.pick({ score: true });
const scoreboardSchema = z.object({
  homeTeam: side,
  awayTeam: side,
  periodDescriptor: z.object({
    number: z.int().min(1).max(GAME_LIMITS.periods),
    periodType: z.string().nullish(),
  }),
  clock: z.object({ secondsRemaining: z.int().min(0), inIntermission: z.boolean() }),
});

function clockOf(phase: GameClock["phase"], json: unknown): GameClock {
  if (phase !== "playing") return { phase, time: null };
  const { periodDescriptor, clock } = validate(scoreboardSchema, json, "play-by-play");
  const { number: period, periodType } = periodDescriptor;
  if (periodType === "SO") return { phase: "shootout", time: null };
  // Between periods, the feed's clock counts down the intermission.
  if (clock.inIntermission) return { phase: "intermission", time: { period, secondsLeft: 0 } };
  return { phase, time: { period, secondsLeft: Math.min(clock.secondsRemaining, PERIOD_SECONDS) } };
}

/** Null for a game that has not begun, or does not count. Throws `FeedError` for a bad reply. */
export function readNhlReply(json: unknown, id: number): Reading | null {
  const { gameState, gameType } = expectGame(validate(headerSchema, json, "play-by-play"), id);
  const phase = PHASE_BY_STATE[gameState];
  if (!phase || !GAME_TYPES.has(gameType)) return null;
  const sides = scoreboardSchema.pick({ homeTeam: true, awayTeam: true });
  const { homeTeam, awayTeam } = validate(sides, json, "play-by-play");
  return {
    clock: clockOf(phase, json),
    score: { home: homeTeam.score, away: awayTeam.score },
    game: peek(json, "plays", 0) ? parseNhlGameSoFar(json) : null,
  };
}
