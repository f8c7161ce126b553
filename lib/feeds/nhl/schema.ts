import { z } from "zod";
import { day, GAME_LIMITS, id, list, peek, text } from "../fields.ts";

const localised = z.object({ default: text });
const optionalId = id.nullish();

/** Simulated files say so; any other file of this shape is the NHL's. */
export const leagueField = z.enum(["nhl", "demo"]).default("nhl");
const gameId = z.int32().positive();
const seasonId = z.int().min(1917_0000).max(2200_0000);

/** The part of a play-by-play that even a future game has: enough to tell whether the game counts. */
export const headerSchema = z.object({
  league: leagueField,
  id: gameId,
  season: seasonId,
  gameType: z.int(),
  gameState: text,
});

export const teamSchema = z.object({
  id,
  abbrev: text.pipe(z.string().min(1)),
  score: z.int().min(0).max(99),
  placeName: localised.optional(),
  commonName: localised.optional(),
  name: localised.optional(),
});

/** Some saved replies give a bare `period`. */
function withPeriodDescriptor(play: unknown): unknown {
  const number = peek(play, "period");
  return number === undefined || peek(play, "periodDescriptor")
    ? play
    : { ...(play as object), periodDescriptor: { number } };
}

const playSchema = z.object({
  eventId: id,
  sortOrder: z.number().nullish(),
  typeDescKey: z.string(),
  periodDescriptor: z.object({
    number: z.int().min(1).max(GAME_LIMITS.periods),
    periodType: z.string().nullish(),
  }),
  timeInPeriod: z.string().nullish(),
  situationCode: z.union([z.string(), z.number()]).nullish(),
  homeTeamDefendingSide: z.string().nullish(),
  details: z
    .object({
      eventOwnerTeamId: optionalId,
      xCoord: z.number().nullish(),
      yCoord: z.number().nullish(),
      zoneCode: z.string().nullish(),
      shotType: z.string().nullish(),
      typeCode: z.string().nullish(),
      reason: text.nullish(),
      descKey: text.nullish(),
      duration: z.int().min(0).max(60).nullish(),
      playerId: optionalId,
      shootingPlayerId: optionalId,
      scoringPlayerId: optionalId,
      assist1PlayerId: optionalId,
      assist2PlayerId: optionalId,
      goalieInNetId: optionalId,
      blockingPlayerId: optionalId,
      winningPlayerId: optionalId,
      losingPlayerId: optionalId,
      hittingPlayerId: optionalId,
      hitteePlayerId: optionalId,
      committedByPlayerId: optionalId,
      drawnByPlayerId: optionalId,
    })
    .nullish(),
});

export const playByPlaySchema = z.compile(
  z.object({
    gameDate: day,
    startTimeUTC: z.iso.datetime({ offset: true }),
    venue: localised.optional(),
    homeTeam: teamSchema,
    awayTeam: teamSchema,
    gameOutcome: z.object({ lastPeriodType: z.string().nullish() }).nullish(),
    rosterSpots: list(
      z.object({
        teamId: id,
        playerId: id,
        firstName: localised,
        lastName: localised,
        sweaterNumber: z.int().min(0).max(999).nullish(),
        positionCode: z.enum(["C", "L", "R", "F", "D", "G"]).catch("F"),
      }),
      GAME_LIMITS.roster,
      1,
    ),
    plays: list(z.preprocess(withPeriodDescriptor, playSchema), GAME_LIMITS.events, 1),
  }),
);

export type PlayByPlay = z.output<typeof playByPlaySchema>;
export type Play = z.output<typeof playSchema>;
export type FeedTeam = z.output<typeof teamSchema>;
