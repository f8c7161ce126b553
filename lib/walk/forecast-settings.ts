import { z } from "zod";
import nhl from "./releases/nhl.json" with { type: "json" };

const positive = z.number().positive();
const share = z.number().min(0).max(1);

/** How fast a team's average follows its games. Variances are in units of one game's noise. */
const learningSchema = z.strictObject({ priorVariance: positive, walkVariance: positive });

/** What game forecasts are made with. No shot's value depends on these. Edges are in log-odds of winning. */
export const forecastSettingsSchema = z.strictObject({
  /** The games that the settings were chosen on, whose forecasts therefore flatter them. */
  fittedOn: z.strictObject({ league: z.string(), seasons: z.array(z.int()) }),
  learning: z.strictObject({
    play: learningSchema,
    /** Faster, since who takes the shots varies less by luck than how many there are. */
    shooters: learningSchema,
    /** The share of its distance from average that a team keeps over a summer. */
    summerCarry: share,
  }),
  /** The standard deviation of the change in a team's strength with each game that it plays. */
  drift: z.number().nonnegative(),
  /** What one unit of each term is worth. */
  edge: z.strictObject({
    homeIce: z.number(),
    /** What having played yesterday costs. */
    backToBack: z.number(),
    xg: z.number(),
    shooters: z.number(),
    attempts: z.number(),
    goals: z.number(),
    /** The share of xG that a team's usual goalies save beyond the average. */
    usualSaves: z.number(),
    /** The starter's, less that. */
    starterSaves: z.number(),
    /** The starter's share of recent starts, less the usual starter's. */
    starterShare: z.number(),
    /** The minutes that a line-up's skaters usually play, less those of the line-ups that strength was learned from. */
    lineup: z.number().default(0),
  }),
  scores: z.strictObject({
    /** In regulation, by both sides, until the league's own games say otherwise. */
    leagueGoals: positive,
    /** The goals that a game gains for each one by which its teams' games usually exceed the league's. */
    pace: z.number().min(0).max(2),
    /** How much commoner than in independent Poisson goals a regulation tie is, and a margin of one, and of two. */
    margins: z.tuple([positive, positive, positive]),
    /** The share of its edge that a side keeps in extra time. */
    extraTimeEdge: share,
  }),
});

export type ForecastSettings = z.infer<typeof forecastSettingsSchema>;

/** A release from before there were forecasts takes the NHL's settings. */
export function forecastSettingsOf(release: { forecast?: ForecastSettings }): ForecastSettings {
  return release.forecast ?? forecastSettingsSchema.parse(nhl.forecast);
}
