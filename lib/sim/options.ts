import { z } from "zod";
import { TEAM_NAMES } from "./names.ts";

/** Most games a team can fit between October and April. */
const MOST_GAMES_A_TEAM = 180;

const size = (usual: number) => z.number().min(0).default(usual);

const optionsSchema = z
  .strictObject({
    seed: z.int().default(1),
    firstSeason: z.int().min(2000).max(2060).default(2020),
    seasons: z.int().min(1).max(40).default(1),
    teams: z.int().min(2).max(TEAM_NAMES.length).default(6),
    /** Regular-season games in each season, over the whole league. */
    games: z.int().min(1).default(30),
    playoffs: z.boolean().default(false),
    /** Seeds the playoffs by the demo league's stated format, which needs its teams and seasons, not by points alone. */
    statedFormat: z.boolean().default(false),
    /** The share of the last season's days that are played. The rest of its games are only scheduled. */
    lastSeasonPlayed: z.number().gt(0).max(1).default(1),
    /** Spread (standard deviation) between players, in log odds of a goal. */
    shooterTalent: size(0.2),
    goalieTalent: size(0.09),
    /** Spread between skaters, and between teams beyond their skaters, in 5v5 xG per 60. */
    offenceImpact: size(0.17),
    defenceImpact: size(0.13),
    teamStrength: size(0.06),
    /** Multiplies the rise and fall of every talent with age. */
    ageing: size(1),
    /** Spread between seasons, in log odds of a goal. */
    environment: size(0.04),
    /** Spread between arenas in the share by which the scorer stretches a shot's distance. */
    arenaBias: size(0.05),
    /** Seconds by which saves and misses, but not goals, are stamped early. */
    clockLeak: z.int().min(0).default(0),
  })
  .refine(({ games, teams }) => games <= Math.floor(teams / 2) * MOST_GAMES_A_TEAM, {
    path: ["games"],
    message: `A team can play at most ${MOST_GAMES_A_TEAM} games a season: add teams or seasons`,
  });

export type SimulationOptions = z.input<typeof optionsSchema>;
export type Settings = z.output<typeof optionsSchema>;

export function settingsOf(options: SimulationOptions): Settings {
  const result = optionsSchema.safeParse(options);
  if (!result.success) throw new Error(`Cannot simulate this league.\n${z.prettifyError(result.error)}`);
  return result.data;
}

export const DEMO = {
  firstSeason: 2020,
  seasons: 4,
  teams: 12,
  games: 264,
  playoffs: true,
  statedFormat: true,
  lastSeasonPlayed: 2 / 3,
} satisfies SimulationOptions;

/** Sixteen seasons the size of the NHL's: about 21,000 games. */
export const BENCHMARK = {
  firstSeason: 2010,
  seasons: 16,
  teams: 30,
  games: 1230,
  playoffs: true,
} satisfies SimulationOptions;
