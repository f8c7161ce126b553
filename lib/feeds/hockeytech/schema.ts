import { z } from "zod";
import { type HockeyTechFeed, isOnHockeyTech, type League } from "#lib/hockey/league.ts";
import { REAL_LEAGUES } from "#lib/hockey/leagues.ts";
import { FeedError, Refused } from "../errors.ts";
import type { FeedFile } from "../feed-file.ts";
import { day, GAME_LIMITS, id, list, peek, text } from "../fields.ts";

/** A league that HockeyTech serves. */
export type Client = League<HockeyTechFeed>;
export const CLIENTS = REAL_LEAGUES.filter(isOnHockeyTech);

/** A key that may not read a feed gets a 200, with one line of plain text. */
export function refuseDeniedReply({ body }: FeedFile, leagues: readonly Client[]): void {
  if (!/^\W*feed type access denied/i.test(body.toString("latin1", 0, 100))) return;
  const settings = leagues.map(({ feed }) => feed.keySetting).join(" or ");
  throw new Refused(`the feed denied access to the key that was sent: check ${settings}`);
}

/** The feed may send an error's message with HTTP 200. */
export function refuseErrorReply(json: unknown): void {
  const error = peek(json, "error") ?? peek(json, "SiteKit", "Error") ?? peek(json, "SiteKit", "Undefined");
  if (typeof error === "string")
    throw new FeedError(`the feed answered with an error: ${error.slice(0, 200)}`);
}

/** The feed gives a number as `5`, `"5"` or `"2.00"`, as it pleases. */
const numeric = z.union([
  z.number(),
  z
    .string()
    .regex(/^-?\d+(\.\d+)?$/)
    .transform(Number),
]);
export const looseId = numeric.pipe(id);
export const flag = z.union([z.boolean(), numeric.transform(Boolean)]);

/** The first overtime is `4` or `OT1`. */
export const periodNumber = z
  .union([
    numeric,
    z
      .string()
      .regex(/^OT\d*$/)
      .transform((name) => 3 + Number(name.slice(2) || 1)),
  ])
  .pipe(z.int().min(1).max(GAME_LIMITS.periods));

const team = z.object({ id: looseId });
const person = z.object({ id: looseId.nullish() }).nullish();
const onIce = list(person, GAME_LIMITS.roster).catch([]);
const timed = { period: z.object({ id: periodNumber }), time: z.string() };
const placed = { ...timed, xLocation: numeric.nullish(), yLocation: numeric.nullish() };
const attempt = { ...placed, shooter: person, shooterTeamId: looseId };

const row = <Name extends string, Shape extends z.ZodRawShape>(event: Name, details: Shape) =>
  z.object({ event: z.literal(event), details: z.object(details) });

const knownRow = z.discriminatedUnion("event", [
  row("shot", { ...attempt, goalie: person, isGoal: flag, shotType: z.string().nullish() }),
  row("blocked_shot", { ...attempt, blocker: person }),
  row("goal", {
    ...placed,
    team,
    scoredBy: person,
    assists: list(person, 5).nullish(),
    plus_players: onIce,
    minus_players: onIce,
    properties: z.object({ isEmptyNet: flag, isPenaltyShot: flag }),
  }),
  row("penaltyshot", { ...timed, shooter: person, goalie: person, shooter_team: team, isGoal: flag }),
  row("faceoff", { ...placed, homePlayer: person, visitingPlayer: person, homeWin: flag }),
  row("hit", { ...placed, teamId: looseId, player: person, onPlayer: person }),
  row("penalty", {
    ...timed,
    againstTeam: team,
    minutes: numeric.pipe(z.int().min(0).max(60)),
    description: text.nullish(),
    takenBy: person,
    isPowerPlay: flag.default(true),
  }),
  row("goalie_change", { ...timed, team_id: looseId, goalieComingIn: person }),
  z.object({ event: z.literal("shootout") }),
  z.object({ event: z.literal("unknown"), details: z.object(timed).nullable().catch(null) }),
]);

const KNOWN_EVENTS = new Set<string>(knownRow.options.map((option) => option.shape.event.value));

export const playByPlaySchema = list(
  z
    .object({ event: z.string(), details: z.unknown().optional() })
    .transform((raw): unknown => (KNOWN_EVENTS.has(raw.event) ? raw : { ...raw, event: "unknown" }))
    .pipe(knownRow),
  GAME_LIMITS.events,
  1,
);

/** The part of a summary that even a future game has: enough to tell whether the game counts. */
export const headerSchema = z.object({
  details: z.object({
    id: looseId,
    seasonId: looseId,
    final: flag,
    GameDateISO8601: z.iso
      .datetime({ offset: true })
      .refine((time) => day.safeParse(time.slice(0, 10)).success),
    venue: text.nullish(),
  }),
});

const player = z.object({
  info: z.object({
    id: looseId,
    firstName: text,
    lastName: text,
    jerseyNumber: numeric.pipe(z.int().min(0).max(999)).nullable().catch(null),
    position: z.string().nullish(),
    birthDate: day.nullable().catch(null),
  }),
});

const summaryTeam = z.object({
  info: z.object({ id: looseId, name: text, nickname: text, abbreviation: text.pipe(z.string().min(1)) }),
  stats: z.object({ goals: numeric.pipe(z.int().min(0).max(99)) }),
  skaters: list(player, GAME_LIMITS.roster / 2, 1),
  goalies: list(player, 10, 1),
});

export const summarySchema = z.object({
  hasShootout: flag,
  homeTeam: summaryTeam,
  visitingTeam: summaryTeam,
});

export type Row = z.output<typeof knownRow>;
export type SummaryTeam = z.output<typeof summaryTeam>;
